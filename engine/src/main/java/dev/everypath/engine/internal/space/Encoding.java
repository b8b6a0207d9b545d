package dev.everypath.engine.internal.space;

import java.util.Optional;

/**
 * One way to pack states into words. All states have the same length, and equal states have equal words.
 *
 * <p>A model whose states can grow (more tokens, more processes) starts narrow. When a state does not fit, its cursor
 * throws {@link Outgrown} with a wider encoding, and the search repacks what it has stored.
 */
public interface Encoding {
    /** The length of every state; at least 1. */
    int words();

    /** A cursor for one thread. Cursors share nothing that changes. */
    Cursor newCursor();

    PlainState decode(long[] words, int offset);

    /** Whether equal states have equal words in every process that has the model. Such an encoding never widens. */
    default boolean hasCommonWords() {
        return false;
    }

    /** For any other, how its states go to another process; empty if they cannot. */
    default Optional<Portable> portable() {
        return Optional.empty();
    }
}
