package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.compile.ProgramSpace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;
import java.util.Optional;

/** An IR program that a test has built, as a model. */
record ProgramModel(Program program) implements Checkable {
    @Override
    public ModelInfo info() {
        return new ModelInfo("program", List.of(), 0, 0);
    }

    @Override
    public List<Goal> goals() {
        return List.of(Goal.deadlock(), Goal.assertions());
    }

    @Override
    public Atom condition(String text, String source) {
        throw new UnsupportedOperationException();
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        return new ProgramSpace(program, atoms.stream().map(Expr.class::cast).toList(), Optional.empty());
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return ((ProgramSpace) whole).reduction(demand);
    }
}
