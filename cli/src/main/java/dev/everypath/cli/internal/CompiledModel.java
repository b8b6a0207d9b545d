package dev.everypath.cli.internal;

import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;
import java.util.Optional;

/** A Java model that was given as source, so that reports name that file as their input. */
record CompiledModel(Checkable model, Source source) implements Checkable {
    @Override
    public ModelInfo info() {
        ModelInfo info = model.info();
        var input = new ModelInfo.Input("java", source.path(), source.sha256());
        return new ModelInfo(info.name(), List.of(input), info.processes(), info.variables());
    }

    @Override
    public List<Goal> goals() {
        return model.goals();
    }

    @Override
    public List<Goal> measures() {
        return model.measures();
    }

    @Override
    public Conventions conventions() {
        return model.conventions();
    }

    @Override
    public List<String> warnings() {
        return model.warnings();
    }

    @Override
    public Definition definition() {
        return model.definition();
    }

    @Override
    public Atom condition(String text, String flag) {
        return model.condition(text, flag);
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        return model.stateSpace(atoms);
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return model.reduction(whole, demand);
    }
}
