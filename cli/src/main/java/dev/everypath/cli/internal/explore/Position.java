package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.simulate.Choice;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.saved.Spot;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where a run is after a step, which may be in the middle of an atomic sequence.
 *
 * @param label the step that led here, or how the initial state was chosen
 * @param isStored whether a search would store the state; not inside a move, nor after one that leads nowhere
 * @param unfinished the moves that go on from here, of which {@code hops} steps have been taken
 * @param faults what went wrong in the step
 * @param warning what the move did that is legal but seldom meant
 */
record Position(
        @Nullable StepLabel label,
        PlainState state,
        boolean isStored,
        List<Move> unfinished,
        int hops,
        List<Fault> faults,
        @Nullable String warning) {
    /** The first few ways to start. Throws {@link ModelFault} if there is none. */
    static List<Position> starts(StateSpace space, int most) {
        List<Position> starts = new ArrayList<>();
        List<Move> labelled = new ArrayList<>();
        Fault failure = new Fault(Fault.Kind.MODEL_ERROR, "it has no initial state", null);
        Iterator<Move> moves = space.initialMoves().iterator();
        for (int count = 0; count < most && moves.hasNext(); count++) {
            Move move = moves.next();
            if (!move.hops().isEmpty()) {
                labelled.add(move);
            } else if (move.target() != null) {
                starts.add(new Position(null, move.target(), true, List.of(), 0, List.of(), null));
            } else {
                failure = Objects.requireNonNullElse(move.fault(), failure);
            }
        }
        starts.addAll(after(labelled, 0));
        if (starts.isEmpty()) {
            throw new ModelFault(failure.message(), failure.origin());
        }
        return starts;
    }

    /** Where a step leads, which is the last of so many hops of its move. */
    static Position of(Choice step, int hops) {
        Choice.Outcome outcome = step.outcome();
        boolean isChosen = !step.label().equals(Spot.NO_CHOICE);
        return new Position(
                isChosen ? step.label() : null,
                Objects.requireNonNullElse(outcome.target(), outcome.after()),
                outcome.target() != null,
                step.moves(),
                isChosen ? hops : 0,
                outcome.faults(),
                step.warning());
    }

    /** Where each enabled step leads. There is none where the model has failed, or is outside its own bounds. */
    List<Position> next() {
        if (faults.stream().anyMatch(fault -> fault.kind() == Fault.Kind.MODEL_ERROR)) {
            return List.of();
        } else if (!isStored) {
            return after(unfinished, hops);
        }
        try {
            return state.isCut() ? List.of() : after(state.moves(), 0);
        } catch (ModelFault failure) {
            // Inspector meets the same failure, and tells of it.
            return List.of();
        }
    }

    /** Equal for two positions if the same can be said of them, and done from them. */
    Object identity() {
        return isStored && faults.isEmpty() ? state : this;
    }

    TraceStep stepFrom(Position previous) {
        return new TraceStep(Objects.requireNonNull(label), previous.state, state);
    }

    private static List<Position> after(List<Move> moves, int hops) {
        return Choice.among(moves, hops).stream()
                .map(choice -> of(choice, hops + 1))
                .toList();
    }
}
