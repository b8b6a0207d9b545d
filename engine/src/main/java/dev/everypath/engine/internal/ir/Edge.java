package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A step that a process can take from a location. It is ready when its guard is true and its transfer can happen, and
 * it fires when it is ready and no edge that it yields to is. In a rendezvous, a receive yields only to other receives.
 *
 * @param target the index of the next location
 * @param yieldsTo indices of other edges of the same location
 * @param text what a run shows for it; an edge without any is left out where it continues an atomic sequence
 */
public record Edge(
        Expr guard,
        @Nullable Transfer transfer,
        List<Effect> effects,
        int target,
        Continuation continuation,
        List<Integer> yieldsTo,
        String text,
        @Nullable Origin origin) {

    /** A move that fires more edges than this is a model error. */
    public static final int MAX_IN_ONE_MOVE = 1_000_000;

    /** What happens after an edge has fired. */
    public enum Continuation {
        /** The move ends, and its state is stored. */
        YIELD,
        /** The same process goes on, in every way that it can. If it cannot, the move ends there. */
        ATOMIC,
        /** The same process goes on by its first ready edge, as part of the same step. Having none is a model error. */
        INDIVISIBLE
    }

    /** An edge that is a whole move, with no transfer. */
    public Edge(Expr guard, List<Effect> effects, int target, String text, @Nullable Origin origin) {
        this(guard, null, effects, target, Continuation.YIELD, List.of(), text, origin);
    }
}
