package dev.everypath.engine.internal.space;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One transition on the plain path.
 *
 * @param hops what a reader sees: one step, or several for an atomic sequence
 * @param target null if the move failed and leads nowhere
 * @param fault a fault of the move as a whole; in a move of several hops, each may have its own
 * @param actors those for whose fairness this move counts
 * @param parts in a reduced space, the moves of the whole model that it stands for; none if it is such a move itself
 */
public record Move(
        List<Hop> hops,
        @Nullable PlainState target,
        @Nullable Fault fault,
        List<Actor> actors,
        List<Move> parts) {
    public Move(List<Hop> hops, @Nullable PlainState target, @Nullable Fault fault, List<Actor> actors) {
        this(hops, target, fault, actors, List.of());
    }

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

    /** Moves of the whole model that follow each other, as one. Whoever begins it has the credit. */
    public static Move joining(List<Move> parts) {
        List<Hop> hops = new ArrayList<>();
        for (Move part : parts) {
            hops.addAll(part.hops);
        }
        Move last = parts.get(parts.size() - 1);
        return new Move(hops, last.target, last.fault, parts.get(0).actors, parts);
    }

    public Move by(List<Actor> movers) {
        return new Move(hops, target, fault, movers, parts);
    }

    /** The same move in a reduced space, where this state stands for its target. */
    public Move leadingTo(PlainState reduced) {
        return new Move(hops, reduced, fault, actors, unreduced());
    }

    /** Its parts, or else the move itself. */
    public List<Move> unreduced() {
        return parts.isEmpty() ? List.of(this) : parts;
    }

    /** Those of its hops, and then its own. */
    public List<Fault> faults() {
        List<Fault> faults = new ArrayList<>();
        hops.forEach(hop -> faults.addAll(hop.faults()));
        if (fault != null) {
            faults.add(fault);
        }
        return faults;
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
