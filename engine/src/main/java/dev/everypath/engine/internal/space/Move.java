package dev.everypath.engine.internal.space;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transition on the plain path.
 *
 * @param hops what a reader sees: one step, or several for an atomic sequence
 * @param target null if the move failed and leads nowhere
 */
public record Move(
        List<Hop> hops,
        @Nullable PlainState target,
        @Nullable Fault fault) {
    /** A step and the state after it. A step that failed has the state as far as it can be shown. */
    public record Hop(StepLabel label, PlainState after) {}

    /** A move of one step that did not fail. */
    public static Move to(PlainState target, StepLabel label) {
        return new Move(List.of(new Hop(label, target)), target, null);
    }

    /** The move into an initial state that needs no explanation. */
    public static Move start(PlainState initial) {
        return new Move(List.of(), initial, null);
    }
}
