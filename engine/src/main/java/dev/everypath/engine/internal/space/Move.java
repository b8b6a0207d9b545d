package dev.everypath.engine.internal.space;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transition on the plain path.
 *
 * @param hops what a reader sees: one step, or several for an atomic sequence
 * @param target null if the move failed and leads nowhere
 * @param fault a fault of the move as a whole; in a move of several hops, each may have its own
 * @param actors those for whose fairness this move counts
 */
public record Move(
        List<Hop> hops,
        @Nullable PlainState target,
        @Nullable Fault fault,
        List<Actor> actors) {
    public Move(List<Hop> hops, @Nullable PlainState target, @Nullable Fault fault) {
        this(hops, target, fault, List.of());
    }

    /**
     * A step and the state after it. A step that failed has the state as far as it can be shown.
     *
     * @param warning the first thing that the move has done so far that is legal but seldom meant
     */
    public record Hop(
            StepLabel label,
            PlainState after,
            List<Fault> faults,
            @Nullable String warning) {
        public Hop(StepLabel label, PlainState after) {
            this(label, after, List.of(), null);
        }
    }

    /** A move of one step that did not fail. */
    public static Move to(PlainState target, StepLabel label) {
        return new Move(List.of(new Hop(label, target)), target, null);
    }

    /** The move into an initial state that needs no explanation. */
    public static Move start(PlainState initial) {
        return new Move(List.of(), initial, null);
    }

    public Move by(List<Actor> movers) {
        return new Move(hops, target, fault, movers);
    }

    /** The kinds of all its faults, as {@link Fault.Kind#bit bits}. */
    public int faultBits() {
        int bits = fault == null ? 0 : fault.kind().bit();
        for (Hop hop : hops) {
            for (Fault ofHop : hop.faults()) {
                bits |= ofHop.kind().bit();
            }
        }
        return bits;
    }
}
