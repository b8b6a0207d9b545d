package dev.everypath.engine.internal.store;

/**
 * The last state seen for each of a few thousand hashes, whole. Most repeats in a breadth-first search come soon after
 * the first time, so this catches them in the processor's cache, and without a branch to mispredict.
 */
final class RecentStates {
    /** Half of a typical second-level cache. */
    private static final int MAX_WORDS = 1 << 16;

    private final int width;
    private final int shift;
    private final long[] rows;

    /** Starts out full of one state that is in the store, as every pattern of bits may be a state. */
    RecentStates(int width, long[] stored, int offset) {
        int count = Integer.highestOneBit(Math.max(2, MAX_WORDS / width));
        this.width = width;
        this.shift = Long.SIZE - Integer.numberOfTrailingZeros(count);
        this.rows = new long[count * width];
        for (int row = 0; row < rows.length; row += width) {
            System.arraycopy(stored, offset, rows, row, width);
        }
    }

    /** Remembers a state; returns 0 if it was remembered already, and else 1. */
    int exchange(long[] words, int offset, long hash) {
        int row = (int) (hash >>> shift) * width;
        long difference = rows[row] ^ words[offset];
        rows[row] = words[offset];
        for (int i = 1; i < width; i++) {
            difference |= rows[row + i] ^ words[offset + i];
            rows[row + i] = words[offset + i];
        }
        return (int) ((difference | -difference) >>> 63);
    }
}
