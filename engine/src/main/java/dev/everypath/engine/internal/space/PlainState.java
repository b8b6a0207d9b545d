package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One immutable state on the plain path. Equal states are {@code equals}, and have one hash code. */
public interface PlainState {
    /** Every enabled move, worked out afresh on each call. A failure is reported in its move, and never thrown. */
    List<Move> moves();

    /**
     * At least the moves that the filter admits, for a caller that follows a known run. They may lack their actors. A
     * Java model runs no other action, so that a breakpoint in one is hit only by the steps of that run.
     */
    default List<Move> moves(CallFilter filter) {
        return moves();
    }

    /** This state as an object of the user's own class, if the model is written in Java. It must not be changed. */
    default Optional<Object> asObject() {
        return Optional.empty();
    }

    /** The atom's value here. If the model's code fails, this and the two tests below throw {@link ModelFault}. */
    long evaluate(int atom);

    /** For an atom that speaks of every step from here and is false, a step that makes it so. */
    default Optional<Move> stepAgainst(int atom) {
        return Optional.empty();
    }

    /** Whether having no move here is a proper end, and not a deadlock. */
    boolean isValidEnd();

    /** Whether the state is outside the model's own bounds. */
    boolean isCut();

    /** Every variable, one array cell at a time, in the model's order. Runs none of the model's code. */
    Map<String, Value> variables();

    /** As {@link #variables}, but it may leave out any that the other state has with the same value. */
    default Map<String, Value> variablesUnlike(PlainState other) {
        return variables();
    }

    /** What the model calls this state, if it names its states. */
    default Optional<String> name() {
        return Optional.empty();
    }

    /** The number of the location at which each process stands, by the process's name. No variable shows it. */
    default Map<String, Integer> locations() {
        return Map.of();
    }

    /** What each process is waiting to do, to explain a deadlock. */
    default List<StepLabel> waiting() {
        return List.of();
    }

    /** The messages that are on their way, those of each queue in order. */
    default List<Parcel> inFlight() {
        return List.of();
    }

    /**
     * What one step from here did with messages, in order. A search notes none of it, so this may take the step again.
     * Empty if that cannot be told.
     */
    default List<Traffic> traffic(StepLabel step, PlainState after) {
        return List.of();
    }
}
