package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** The second pass for one type of process: turns its control flow into locations and edges. */
final class Processes {
    private final Universe universe;
    private final Proctype proctype;
    private final UnaryOperator<Action> observed;
    private final Map<Node, Action> actions = new HashMap<>();
    private Expr provided = Arithmetic.TRUE;

    /** Lowers every statement, also those that can never be reached: their mistakes are still mistakes. */
    Processes(Universe universe, Proctype proctype, UnaryOperator<Action> observed) {
        this.universe = universe;
        this.proctype = proctype;
        this.observed = observed;
        universe.problems.attempt(() -> provided = unlessAsked(proctype.provided.get()));
        for (Node node : proctype.nodes) {
            if (node.kind == Node.Kind.STEP) {
                universe.problems.attempt(() -> actions.put(node, node.action.get()));
            }
        }
    }

    /** In SPIN, {@code enabled} asks about a process's statements alone, and not about its {@code provided}. */
    private Expr unlessAsked(Expr clause) {
        return universe.mentionsEnabled && !Arithmetic.isTrue(clause)
                ? Arithmetic.binary(BinaryOp.OR, Expr.Builtin.INQUIRIES, clause)
                : clause;
    }

    static List<Expr.Read> parameterCells(Proctype proctype) {
        List<Expr.Read> cells = new ArrayList<>();
        for (Member parameter : proctype.parameters) {
            cells.addAll(parameter.place().cells());
        }
        return cells;
    }

    /** Parameters without an argument start at 0. */
    static Effect spawn(Universe universe, Proctype proctype, List<Expr> given, int priority) {
        List<Expr> arguments = new ArrayList<>(given);
        arguments.addAll(Collections.nCopies(parameterCells(proctype).size() - given.size(), Arithmetic.FALSE));
        if (universe.priority != null) {
            arguments.add(Expr.constant(priority));
        }
        return new Effect.Spawn(proctype.index, arguments);
    }

    static List<Effect> setup(Storage storage, Problems problems) {
        List<Effect> effects = new ArrayList<>();
        for (Supplier<List<Effect>> part : storage.setup) {
            problems.attempt(() -> effects.addAll(part.get()));
        }
        return effects;
    }

    ProcessType type() {
        List<Location> locations = new ArrayList<>();
        for (Node node : proctype.locations.keySet()) {
            List<ControlFlow.Option> options = ControlFlow.options(node);
            List<Edge> edges = new ArrayList<>();
            for (int i = 0; i < options.size(); i++) {
                edges.add(edge(options, i, node.enclosure.dStep() != null));
            }
            locations.add(new Location(
                    proctype.deterministic ? Determinism.enforce(options, edges) : edges,
                    node.marks.contains(Mark.END)));
        }
        List<Expr.Read> parameters = parameterCells(proctype);
        List<Variable> locals = new ArrayList<>(proctype.storage.variables);
        if (universe.priority != null) {
            parameters.add(Expr.read(universe.priority));
            locals.add(universe.priority);
        }
        List<Effect> setup = setup(proctype.storage, universe.problems);
        return new ProcessType(
                proctype.name,
                parameters,
                locals,
                proctype.storage.channels,
                setup,
                locations,
                Arithmetic.isTrue(provided) ? null : new ProcessType.Proviso(provided, proctype.providedText),
                proctype.place.origin());
    }

    Action action(Node node) {
        if (node.kind == Node.Kind.END) {
            Expr youngest = Arithmetic.equal(Arithmetic.plus(Expr.Builtin.PID, 1), Expr.Builtin.PROCESS_COUNT);
            return Action.when(youngest);
        }
        return actions.getOrDefault(node, Action.SKIP);
    }

    private Edge edge(List<ControlFlow.Option> options, int position, boolean insideDStep) {
        ControlFlow.Option option = options.get(position);
        Node step = option.step();
        Node destination = ControlFlow.destination(step);
        Edge.Continuation continuation = ControlFlow.continuation(step, destination);
        Action action = observed.apply(action(step));
        List<Integer> yieldsTo = insideDStep ? List.of() : rivals(options, position);
        List<Effect> effects = new ArrayList<>(action.effects());
        if (universe.last != null && continuation != Edge.Continuation.INDIVISIBLE) {
            effects.add(new Effect.Assign(Expr.read(universe.last), Expr.Builtin.PID));
        }
        if (step.kind == Node.Kind.END) {
            effects.add(new Effect.Exit());
        }
        return new Edge(
                insideDStep ? action.guard() : Arithmetic.both(provided, action.guard()),
                action.transfer(),
                effects,
                Objects.requireNonNull(proctype.locations.get(destination)),
                continuation,
                yieldsTo,
                option.outermost().text,
                step.place.origin());
    }

    /** The earlier options that keep one from firing. */
    private List<Integer> rivals(List<ControlFlow.Option> options, int position) {
        ControlFlow.Option option = options.get(position);
        Node dStep = option.dStep();
        boolean isElse = option.step().kind == Node.Kind.ELSE && (dStep == null || dStep.parts.contains(option.step()));
        List<Integer> rivals = new ArrayList<>();
        for (int i = 0; i < position; i++) {
            ControlFlow.Option earlier = options.get(i);
            if (isElse
                    || (dStep != null && dStep.equals(earlier.dStep()))
                    || (!Objects.equals(earlier.escape(), option.escape()) && preempts(options, i))) {
                rivals.add(i);
            }
        }
        return rivals;
    }

    /**
     * Whether an option is an escape that shuts out what follows. SPIN forgets that an escape was taken when it goes
     * on to another way of the same escape, and that is a rendezvous send without a receiver.
     */
    private boolean preempts(List<ControlFlow.Option> options, int position) {
        Node escape = options.get(position).escape();
        if (escape == null) {
            return false;
        }
        if (action(options.get(position).step()).transfer() instanceof Transfer.Receive receive
                && !universe.isDeclaredBuffered(receive.channel())) {
            return true;
        }
        for (int i = position + 1;
                i < options.size() && escape.equals(options.get(i).escape());
                i++) {
            if (action(options.get(i).step()).transfer() instanceof Transfer.Send send
                    && universe.isDeclaredRendezvous(send.channel())) {
                return false;
            }
        }
        return true;
    }
}
