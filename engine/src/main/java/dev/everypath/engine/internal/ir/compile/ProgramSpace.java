package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The state space of an IR program. */
public final class ProgramSpace implements StateSpace {
    private final Interpreter interpreter;
    private final Optional<GrowthTest> growthTest;
    private final Extents extents = new Extents();
    private final Move start;
    private final boolean scouts;
    private @Nullable LayoutPlanner planner;
    private @Nullable ProgramEncoding widest;

    public ProgramSpace(Program program, List<Expr> atoms, Optional<GrowthTest> growthTest) {
        this(program, atoms, growthTest, true);
    }

    /** Without scouting, everything is learnt by widening; tests use that. */
    ProgramSpace(Program program, List<Expr> atoms, Optional<GrowthTest> growthTest, boolean scouts) {
        this.interpreter = new Interpreter(program, atoms);
        this.growthTest = growthTest;
        this.start = interpreter.start(extents);
        this.scouts = scouts;
    }

    @Override
    public List<Move> initialMoves() {
        return List.of(start);
    }

    @Override
    public synchronized Encoding encoding() {
        if (!(start.target() instanceof IrState initial)) {
            throw new ModelFault("the program's setup failed", null);
        }
        if (widest == null) {
            if (scouts) {
                Scout.explore(interpreter, initial, extents);
            }
            planner = new LayoutPlanner(interpreter, initial, extents);
            widest = new ProgramEncoding(this, planner.plan(), initial);
        }
        return widest;
    }

    @Override
    public boolean runsUserCode() {
        return false;
    }

    @Override
    public List<StepLabel> actions() {
        return interpreter.statements().labels();
    }

    @Override
    public List<String> warnings() {
        return interpreter.firstWrap().map(List::of).orElse(List.of());
    }

    @Override
    public Optional<GrowthTest> growthTest() {
        return growthTest;
    }

    /**
     * Has the interpreter find out why a cursor could not expand a state.
     *
     * @return a {@link ModelFault} if the model fails there, or an {@link Outgrown} if its moves do not fit
     */
    synchronized RuntimeException diagnose(ProgramEncoding encoding, IrState state) {
        for (Move move : state.moves(extents)) {
            if (move.target() == null) {
                return new ModelFault("a move failed", null);
            }
        }
        // Walks that share this space share the widest encoding too, so that each is compiled once.
        ProgramEncoding latest = Objects.requireNonNull(widest);
        LayoutPlanner layouts = Objects.requireNonNull(planner);
        if (!layouts.isEnough(latest.layout())) {
            if (scouts) {
                Scout.explore(interpreter, state, extents);
            }
            latest = latest.with(layouts.widen(latest.layout()));
            widest = latest;
        }
        return latest.equals(encoding)
                ? new IllegalStateException("compiled code gave up where the interpreter did not, in " + state)
                : new Outgrown(latest, encoding.layout().repackerInto(latest.layout()));
    }
}
