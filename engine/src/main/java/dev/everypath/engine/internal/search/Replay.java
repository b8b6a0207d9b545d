package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.store.Heap;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Walks again, on the plain path, a path that the fast one found. Nothing is shown that did not pass through here. */
public final class Replay {
    private final StateSpace space;
    private final boolean shortest;
    private final List<TraceStep> steps = new ArrayList<>();
    private @Nullable StepLabel start;
    private @Nullable PlainState first;
    private @Nullable PlainState current;

    /** The state of the whole model for which the current one stands; in most spaces they are the same. */
    private @Nullable PlainState unreduced;

    /** How many steps there were after the first part of the last move. No atom sees the other parts. */
    private int stepsSeen;

    /** Follows the path to its end. An empty one stays before the initial states. */
    public Replay(StateSpace space, List<PlainState> path, boolean shortest, Brake brake) {
        this.space = space;
        this.shortest = shortest && space.keepsEveryOrder();
        for (PlainState next : path) {
            brake.haltIfRequested();
            take(moveTo(next, movesHere()));
        }
    }

    /** The run that decides a goal at the end of the path. */
    Trace confirm(Agenda.Item item) {
        Fault.Kind fault = item.violatedBy();
        if (fault != null) {
            return endWithFailingMove(fault);
        }
        PlainState state = Objects.requireNonNull(current);
        boolean confirmed;
        try {
            confirmed = switch (item.kind()) {
                case DEADLOCK -> state.moves().isEmpty() && !state.isValidEnd();
                case INVARIANT -> state.evaluate(item.atom()) == 0;
                case REACH -> state.evaluate(item.atom()) != 0;
                default ->
                    throw new IllegalArgumentException(
                            "no run decides " + item.goal().id());
            };
        } catch (ModelFault onlyThisTime) {
            confirmed = false;
        }
        if (!confirmed) {
            throw diverged("'" + item.goal().id() + "' gave two answers in the last state");
        }
        if (item.kind() != Goal.Kind.DEADLOCK) {
            steps.subList(stepsSeen, steps.size()).clear();
        }
        if (item.kind() == Goal.Kind.INVARIANT) {
            state.stepAgainst(item.atom()).ifPresent(this::take);
        }
        return trace(null);
    }

    /** The run to a model error that the fast path met at the end of the path, while it asked these atoms. */
    public Trace confirmModelError(List<Integer> atoms) {
        PlainState state = current;
        if (state != null) {
            try {
                for (int atom : atoms) {
                    state.evaluate(atom);
                }
                if (state.isCut()) {
                    throw diverged("the last state failed once, and then did not");
                }
                if (state.moves().isEmpty()) {
                    state.isValidEnd();
                }
            } catch (ModelFault failure) {
                return trace(failure.fault());
            }
        }
        return endWithFailingMove(Fault.Kind.MODEL_ERROR);
    }

    /** What to throw when two runs of the same thing differed at the end of the path. */
    public RuntimeException diverged(String difference) {
        Optional<Fault> flaw = space.flawOfReduction(current);
        if (flaw.isPresent()) {
            return new BrokenModel(trace(flaw.get()));
        } else if (!space.runsUserCode()) {
            return new IllegalStateException(
                    "the compiled model and the interpreter disagree after " + steps + ": " + difference);
        }
        List<String> doubts = space.doubts();
        String advice = doubts.isEmpty()
                ? "A model may depend on its fields alone: look for a clock, a random number or a mutable static"
                : "Likely cause: " + String.join("; ", doubts);
        String message = "the model does not replay the same way twice: " + difference + ". " + advice;
        return new BrokenModel(trace(new Fault(Fault.Kind.MODEL_ERROR, message, null)));
    }

    /** As {@link #diverged(String)}, with the run going on through the move that differed, if one did. */
    public RuntimeException diverged(Audit.Difference difference) {
        Move move = difference.move();
        if (move != null) {
            take(move);
        }
        return diverged(difference.text());
    }

    /** The run so far. */
    public Trace trace() {
        return trace(null);
    }

    public int stepCount() {
        return steps.size();
    }

    public StateSpace space() {
        return space;
    }

    /** Where the run stands; it must have begun. */
    public PlainState state() {
        return Objects.requireNonNull(current);
    }

    /** As {@link #state}, in the whole model. */
    public PlainState unreducedState() {
        return Objects.requireNonNull(unreduced);
    }

    private Trace endWithFailingMove(Fault.Kind kind) {
        for (Move move : movesHere()) {
            if ((move.faultBits() & kind.bit()) != 0) {
                for (Move part : move.unreduced()) {
                    Fault fault = takeUpTo(kind, part);
                    if (fault != null) {
                        return trace(fault);
                    }
                }
            }
        }
        throw diverged("a step from the last state failed once, and then did not");
    }

    /** Takes a move as far as its first fault of this kind, and returns that, if it has one. */
    private @Nullable Fault takeUpTo(Fault.Kind kind, Move move) {
        for (int hop = 0; hop < move.hops().size(); hop++) {
            for (Fault fault : move.hops().get(hop).faults()) {
                if (fault.kind() == kind) {
                    take(new Move(move.hops().subList(0, hop + 1), null, null));
                    return fault;
                }
            }
        }
        take(move);
        Fault fault = move.fault();
        return fault != null && fault.kind() == kind ? fault : null;
    }

    /** One of these moves that leads to the state; if possible, one in which nothing fails. */
    public Move moveTo(PlainState next, Iterable<Move> moves) {
        Move failing = null;
        for (Move move : moves) {
            if (next.equals(move.target())) {
                if (move.faultBits() == 0) {
                    return move;
                }
                failing = move;
            }
        }
        if (failing == null) {
            throw diverged(
                    current == null
                            ? "it started in different states"
                            : "no step from the last state leads where one did before");
        }
        return failing;
    }

    private Iterable<Move> movesHere() {
        return current == null ? space.initialMoves() : current.moves();
    }

    public void take(Move move) {
        List<Move> parts = move.unreduced();
        show(parts.get(0));
        stepsSeen = steps.size();
        for (Move part : parts.subList(1, parts.size())) {
            show(part);
        }
        current = move.target() == null ? unreduced : move.target();
    }

    private void show(Move move) {
        for (Move.Hop hop : move.hops()) {
            if (unreduced == null) {
                start = hop.label();
                first = hop.after();
            } else {
                steps.add(new TraceStep(hop.label(), unreduced, hop.after()));
                Heap.keepRoom(steps.size());
            }
            unreduced = hop.after();
        }
        if (move.target() != null) {
            unreduced = move.target();
        }
        if (first == null) {
            first = unreduced;
        }
    }

    private Trace trace(@Nullable Fault fault) {
        return new Trace(start, first, List.copyOf(steps), fault, shortest);
    }
}
