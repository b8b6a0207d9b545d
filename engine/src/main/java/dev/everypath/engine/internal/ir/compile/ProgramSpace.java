package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.interpret.Frame;
import dev.everypath.engine.internal.ir.interpret.FrameShape;
import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.ir.interpret.IrState;
import dev.everypath.engine.internal.ir.reduce.DeadVariables;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Reduction;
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
    private final DeadVariables dead;
    private @Nullable ProgramReducer reducer;
    private @Nullable LayoutPlanner planner;
    private @Nullable ProgramEncoding widest;

    public ProgramSpace(Program program, List<Expr> atoms, Optional<GrowthTest> growthTest) {
        this(program, atoms, growthTest, true);
    }

    /** Without scouting, everything is learnt by widening; tests use that. */
    ProgramSpace(Program program, List<Expr> atoms, Optional<GrowthTest> growthTest, boolean scouts) {
        this(new Interpreter(program, atoms), growthTest, scouts, DeadVariables.NONE);
    }

    private ProgramSpace(Interpreter interpreter, Optional<GrowthTest> growthTest, boolean scouts, DeadVariables dead) {
        this.interpreter = interpreter;
        this.dead = dead;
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
            boolean isSmall = scouts && Scout.explore(interpreter, initial, extents);
            planner = new LayoutPlanner(interpreter, initial, extents);
            widest = new ProgramEncoding(this, planner.plan(), initial, !(isSmall && interpretsSmallPrograms()));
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

    /** What can stand in for this space in one search; empty if the program has nothing to search. */
    public synchronized Optional<Reduction> reduction(Demand demand) {
        if (!(start.target() instanceof IrState initial) || initial.processes().isEmpty()) {
            return Optional.empty();
        }
        if (reducer == null) {
            reducer = new ProgramReducer(this, interpreter, initial);
        }
        return Optional.of(reducer.offer(demand));
    }

    /** The atoms that one search evaluates. */
    public List<Expr> atoms(Demand demand) {
        return interpreter.atoms().subList(demand.firstAtom(), demand.endOfAtoms());
    }

    /** A space whose fast path stores these variables as zero. Only a {@link ReducedProgram} may search it. */
    ProgramSpace zeroing(DeadVariables variables) {
        return new ProgramSpace(interpreter, growthTest, scouts, variables);
    }

    /** The launcher asks for this. In a JVM that has compiled a program before, the next costs far less. */
    private static boolean interpretsSmallPrograms() {
        return "small".equals(System.getProperty("everypath.interpret"));
    }

    DeadVariables dead() {
        return dead;
    }

    /**
     * Has the interpreter find out why a cursor could not expand a state.
     *
     * @return a {@link ModelFault} if the model fails there, or an {@link Outgrown} if its moves do not fit
     */
    synchronized RuntimeException diagnose(ProgramEncoding encoding, IrState state) {
        for (Move move : encoding.expansion().moves(state, extents)) {
            if (move.target() == null) {
                return new ModelFault("a move failed", null);
            }
        }
        return widened(encoding, state);
    }

    /** What to throw for a state from another process that has no room in this encoding. */
    synchronized RuntimeException outgrownBy(IrState state, ProgramEncoding encoding) {
        for (Frame frame : state.frames()) {
            extents.spawned(frame.owner());
            FrameShape shape = interpreter.shape(frame.owner());
            for (Variable variable : shape.variables()) {
                for (int cell = 0; cell < variable.cells(); cell++) {
                    extents.stored(frame.owner(), variable, frame.cells()[shape.offset(variable) + cell]);
                }
            }
        }
        return widened(encoding, state);
    }

    Interpreter interpreter() {
        return interpreter;
    }

    private RuntimeException widened(ProgramEncoding encoding, IrState state) {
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
        return latest.layout().equals(encoding.layout())
                ? new IllegalStateException("compiled code gave up where the interpreter did not, in " + state)
                : new Outgrown(latest.replacing(encoding), encoding.layout().repackerInto(latest.layout()));
    }
}
