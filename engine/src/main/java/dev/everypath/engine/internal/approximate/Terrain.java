package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Successors;

/** The graph that a {@link Dive} walks. Each node is a row of words that begins with a state of the model. */
interface Terrain {
    /** Makes one for each pass of each search. */
    @FunctionalInterface
    interface Maker {
        /** The stack is where the terrain finds the way to the node that is being examined. */
        Terrain make(Encoding encoding, DiveStack stack);
    }

    /** The number of words in a node. */
    int width();

    void roots(Successors out);

    /** Looks at the node on top of the stack, which is new. Says whether it is within the model's own bounds. */
    boolean examine(long[] words, int offset);

    /** Adds the successors of the node that has just been examined. */
    void expand(Successors out);

    /** Adds the successors of any node, without looking at it. */
    void expandAgain(long[] words, int offset, Successors out);

    /** Whether a loop through this node is wanted. */
    default boolean isAccepting(long[] words, int offset) {
        return false;
    }

    /** Hears that the node on top of the stack leads back into it, and so closes a wanted loop. */
    default void loopClosed() {}
}
