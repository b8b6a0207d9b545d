package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.space.Actor;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A step, and one way through the atomic sequence that it opens, as far as that has been followed.
 *
 * @param earlier the hops that are kept from before the last step
 * @param leftOut how many steps lie between those and the last one
 * @param beforeLast the step before the last, if there is one
 * @param hop the last step as a reader sees it; null if it shows nothing
 * @param anchor the step at the last power of two, for Brent's cycle test
 */
record AtomicPath(
        @Nullable Kept earlier,
        int leftOut,
        @Nullable Firing beforeLast,
        Firing last,
        Move.@Nullable Hop hop,
        @Nullable String firstWrap,
        int length,
        int edges,
        @Nullable Firing anchor,
        List<Actor> actors) {
    /** Of a longer sequence, only the last step and those that fail are kept besides. */
    private static final int MOST_KEPT = 1000;

    /** Paths share the hops that they have in common. */
    record Kept(@Nullable Kept previous, Move.Hop hop, int count) {}

    static AtomicPath of(Firing first, List<Actor> actors) {
        Move.Hop hop = new Move.Hop(first.label(), first.after(), first.faults(), first.firstWrap());
        return new AtomicPath(null, 0, null, first, hop, first.firstWrap(), 1, first.edges(), null, actors);
    }

    AtomicPath extend(Firing next) {
        Kept kept = earlier;
        int dropped = leftOut;
        if (hop != null
                && (kept == null || kept.count() < MOST_KEPT || !hop.faults().isEmpty())) {
            kept = all();
            dropped = 0;
        } else if (hop != null) {
            dropped++;
        }
        String wrap = firstWrap == null ? next.firstWrap() : firstWrap;
        boolean shows = !next.label().command().isEmpty() || !next.faults().isEmpty();
        return new AtomicPath(
                kept,
                dropped,
                last,
                next,
                shows ? new Move.Hop(next.label(), next.after(), next.faults(), wrap) : null,
                wrap,
                length + 1,
                edges + next.edges(),
                Integer.bitCount(length) == 1 ? last : anchor,
                Actors.withReceiver(actors, next));
    }

    /** Why the sequence must not be followed any further, if it has gone on too long. */
    @Nullable
    String endlessness() {
        if (last.holder() == null) {
            return null;
        } else if (length >= Moves.LOOP_SUSPICION
                && anchor != null
                && Objects.equals(anchor.holder(), last.holder())
                && anchor.after().equals(last.after())) {
            return "endless loop: this atomic sequence can come back to a state it has been in";
        }
        return edges > Edge.MAX_IN_ONE_MOVE ? Moves.TOO_LONG : null;
    }

    List<Move.Hop> hops() {
        Kept all = all();
        List<Move.Hop> hops = new ArrayList<>(all == null ? 0 : all.count());
        for (Kept piece = all; piece != null; piece = piece.previous()) {
            hops.add(piece.hop());
        }
        Collections.reverse(hops);
        return hops;
    }

    private @Nullable Kept all() {
        Kept all = earlier;
        if (leftOut > 0 && beforeLast != null) {
            StepLabel label = StepLabel.ofStepsLeftOut(last.label().process(), leftOut);
            all = with(all, new Move.Hop(label, beforeLast.after(), List.of(), firstWrap));
        }
        return hop == null ? all : with(all, hop);
    }

    private static Kept with(@Nullable Kept kept, Move.Hop hop) {
        return new Kept(kept, hop, kept == null ? 1 : kept.count() + 1);
    }
}
