package dev.everypath.engine.internal.space;

import java.util.Arrays;

/** The caller's buffer, to which a {@link Cursor} appends packed states. */
public final class Successors {
    private static final int MAX_WORDS = Integer.MAX_VALUE - 8;

    private static final long[] NO_COUNTS = {};

    private final int width;
    private long[] firings = NO_COUNTS;
    private long[] words;
    private int end;
    private int faults;

    public Successors(int width) {
        this.width = width;
        this.words = new long[Math.max(1024, 4 * width)];
    }

    /**
     * Adds a state and returns its offset in {@link #words()}, which may now be another array. The caller must write
     * every word of it.
     */
    public int reserve() {
        int offset = end;
        if (width > words.length - offset) {
            grow();
        }
        end = offset + width;
        return offset;
    }

    /** Adds a copy of a state and returns its offset in {@link #words()}, which may now be another array. */
    public int add(long[] source, int sourceOffset) {
        int offset = reserve();
        Words.copy(source, sourceOffset, words, offset, width);
        return offset;
    }

    /** Notes that some move from the current state failed an assertion. */
    public void failAssertion() {
        fail(Fault.Kind.ASSERTION.bit());
    }

    /** Notes faults that do not end the search, as {@link Fault.Kind#bit bits}. */
    public void fail(int faultBits) {
        faults |= faultBits;
    }

    /** Notes that one of the {@link StateSpace#actions} was enabled and has run. */
    public void fired(int action) {
        long[] counts = firings;
        if (action < counts.length) {
            counts[action]++;
        }
    }

    /** From now on, firings add to these counts. */
    public void countInto(long[] counts) {
        // Storing a reference costs a card mark.
        if (firings != counts) {
            firings = counts;
        }
    }

    public void stopCounting() {
        countInto(NO_COUNTS);
    }

    /** The faults noted since this was last asked. */
    public int takeFaults() {
        int taken = faults;
        faults = 0;
        return taken;
    }

    public long[] words() {
        return words;
    }

    /** The number of words in one state. */
    public int width() {
        return width;
    }

    public int count() {
        return end / width;
    }

    /** The offset just past the last state. */
    public int end() {
        return end;
    }

    /** A buffer of its own with the states from this offset on. */
    public Successors copyFrom(int offset) {
        Successors copy = new Successors(width);
        copy.words = Arrays.copyOfRange(words, offset, end + width);
        copy.end = end - offset;
        return copy;
    }

    /** Drops every state from this offset on. */
    public void truncate(int offset) {
        end = offset;
    }

    /**
     * Drops copies of one state from this offset on, so that a step that changes nothing costs no lookup. It does so
     * only for states of one word, where it needs no branch.
     */
    public void dropCopies(int from, long[] state, int stateOffset) {
        int kept = from;
        if (width == 1) {
            long self = state[stateOffset];
            for (int offset = from; offset < end; offset++) {
                long successor = words[offset];
                long difference = successor ^ self;
                words[kept] = successor;
                kept += (int) ((difference | -difference) >>> 63);
            }
            end = kept;
        }
    }

    public boolean contains(long[] state, int stateOffset) {
        for (int offset = 0; offset < end; offset += width) {
            if (Words.equal(words, offset, state, stateOffset, width)) {
                return true;
            }
        }
        return false;
    }

    private void grow() {
        if (words.length == MAX_WORDS) {
            throw new OutOfMemoryError("one state has more successors than an array can hold");
        }
        words = Arrays.copyOf(words, (int) Math.min(MAX_WORDS, 2L * words.length));
    }
}
