package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Statements;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Origin;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One program, ready to be run plainly. */
public final class Interpreter {
    private static final String TRUNCATED = " was truncated to ";

    private final Program program;
    private final List<Expr> atoms;
    private final FrameShape globals;
    private final List<FrameShape> locals = new ArrayList<>();
    private final IdentityHashMap<Edge, Integer> edgeActors = new IdentityHashMap<>();
    private final Statements statements;
    private volatile @Nullable String firstWrap;
    private volatile Map.@Nullable Entry<IrState, List<Move>> lastFailure;

    public Interpreter(Program program, List<Expr> atoms) {
        this.program = program;
        this.atoms = atoms;
        this.statements = new Statements(program);
        this.globals = new FrameShape(program.globals(), program.channels());
        for (ProcessType type : program.types()) {
            locals.add(new FrameShape(type.locals(), type.channels()));
            if (Actors.areEdges(type)) {
                type.locations().stream()
                        .flatMap(location -> location.edges().stream())
                        .forEach(edge -> edgeActors.putIfAbsent(edge, edgeActors.size()));
            }
        }
    }

    public Program program() {
        return program;
    }

    public Statements statements() {
        return statements;
    }

    public List<Expr> atoms() {
        return atoms;
    }

    public FrameShape shape(Owner owner) {
        return owner.isProcess() ? locals.get(owner.type()) : globals;
    }

    public ProcessType type(Owner process) {
        return program.types().get(process.type());
    }

    /** The number of the actor that fires this edge of this process; see {@link Actors}. */
    public int actor(Owner process, Edge edge) {
        return Actors.areEdges(type(process)) ? Objects.requireNonNull(edgeActors.get(edge)) : process.pid();
    }

    /** The move into the initial state, which fails if the program's setup does. */
    public Move start(Observer observer) {
        IrState blank = new IrState(this, List.of(new Frame(Owner.PROGRAM, 0, globals.newCells())));
        Machine machine = new Machine(blank, observer);
        try {
            new Executor(machine, Owner.PROGRAM, false, null).runAll(program.setup());
            return Move.start(machine.state().withoutScratch());
        } catch (ModelFault failure) {
            return new Move(List.of(), null, failure.fault());
        }
    }

    /** The value that a store leaves in a variable; a {@link ModelFault} if it does not fit and may not wrap. */
    public int narrow(Variable variable, long value, @Nullable Origin origin) {
        Domain domain = variable.domain();
        if (domain.contains(value)) {
            return (int) value;
        }
        if (!domain.wraps()) {
            throw new ModelFault("domain overflow: " + variable + " would be " + value + ", outside " + domain, origin);
        }
        int wrapped = domain.wrap(value);
        if (firstWrap == null) {
            firstWrap = describeWrap(variable, value, origin);
        }
        return wrapped;
    }

    /** Whether a warning says that a value wrapped round. */
    public static boolean isOfAWrap(String warning) {
        return warning.contains(TRUNCATED);
    }

    static String describeWrap(Variable variable, long value, @Nullable Origin origin) {
        return (origin == null ? "" : origin.fileAndLine() + ": ") + value + " does not fit " + variable + " ("
                + variable.domain() + ") and" + TRUNCATED
                + variable.domain().wrap(value);
    }

    /** A check asks several times for the moves of the state that fails, and an endless one takes long to find. */
    List<Move> moves(IrState state, Observer observer) {
        Map.Entry<IrState, List<Move>> known = lastFailure;
        if (known != null && known.getKey().equals(state)) {
            return known.getValue();
        }
        List<Move> moves = new Moves(observer).from(state);
        if (!moves.isEmpty() && moves.get(moves.size() - 1).fault() != null) {
            lastFailure = Map.entry(state, List.copyOf(moves));
        }
        return moves;
    }

    /** The first store that wrapped round, on either path. */
    public Optional<String> firstWrap() {
        return Optional.ofNullable(firstWrap);
    }
}
