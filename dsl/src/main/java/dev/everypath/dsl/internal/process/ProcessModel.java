package dev.everypath.dsl.internal.process;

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
import dev.everypath.frontends.internal.expression.ConditionText;
import java.util.List;
import java.util.Optional;

/** A program that code has built, as something to check. */
final class ProcessModel implements Checkable {
    private final ProgramParts parts;
    private final Program program;
    private final boolean isReducible;

    ProcessModel(ProgramParts parts, Program program) {
        this(parts, program, false);
    }

    private ProcessModel(ProgramParts parts, Program program, boolean isReducible) {
        this.isReducible = isReducible;
        this.parts = parts;
        this.program = program;
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo(
                parts.home().name(),
                List.of(),
                program.types().size(),
                program.globals().size());
    }

    @Override
    public List<Goal> goals() {
        return List.of(Goal.deadlock(), Goal.assertions());
    }

    @Override
    public Program definition() {
        return program;
    }

    @Override
    public Atom condition(String text, String source) {
        return new ProcessCondition(parts, new ConditionText(text, source)).read();
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        return new ProgramSpace(program, atoms.stream().map(Expr.class::cast).toList(), Optional.empty());
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return isReducible ? ((ProgramSpace) whole).reduction(demand) : Optional.empty();
    }

    @Override
    public Checkable reducible() {
        return new ProcessModel(parts, program, true);
    }
}
