package dev.everypath.engine.internal.space;

/**
 * Carries states between processes. Packed words cannot go as they are if they depend on what one search has met so far:
 * how wide its fields have grown, or which codes it has given to values.
 */
public interface Portable {

    /** Equal states give equal bytes, in any process that has the same model. */
    void write(long[] words, int offset, Wire out);

    /** Adds the state that was written. It may throw {@link Outgrown}, as a cursor does. */
    void read(Wire in, Successors out);
}
