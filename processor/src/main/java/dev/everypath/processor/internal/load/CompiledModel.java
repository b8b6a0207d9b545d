package dev.everypath.processor.internal.load;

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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A Java model that has been loaded from outside the JVM's own class path.
 *
 * @param sources if it was compiled, the file that was named and then those that it uses; reports give them as its inputs
 */
public record CompiledModel(Checkable model, Class<?> type, List<Source> sources, ClassPath classPath)
        implements Checkable {
    @Override
    public ModelInfo info() {
        ModelInfo info = model.info();
        List<ModelInfo.Input> inputs = new ArrayList<>();
        for (Source source : sources) {
            inputs.add(new ModelInfo.Input("java", source.path(), source.sha256()));
        }
        return sources.isEmpty() ? info : new ModelInfo(info.name(), inputs, info.processes(), info.variables());
    }

    /** The classes that were compiled, by their binary names. */
    public Map<String, byte[]> classes() {
        return type.getClassLoader() instanceof ModelClassLoader loader ? loader.compiled() : Map.of();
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
