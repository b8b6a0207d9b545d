package dev.everypath.engine.internal.store;

/**
 * The last state that one worker has offered for each of some thousand hashes, whole. Most repeats in a breadth-first
 * search come soon after the first time, so this catches them in the processor's cache, with no branch to mispredict.
 */
final class RecentStates {
    /** Wider states take longer to copy than to look up. */
    static final int WIDEST = 4;

    private static final int MAX_WORDS = 1 << 15;

    private final int width;
    private final int shift;
    private final long[] rows;

    /** Starts out full of one state that is in the store, as every pattern of bits may be a state. */
    RecentStates(long[] stored) {
        this.width = stored.length;
        int count = Integer.highestOneBit(MAX_WORDS / width);
        this.shift = Long.SIZE - Integer.numberOfTrailingZeros(count);
        this.rows = new long[count * width];
        for (int row = 0; row < rows.length; row += width) {
            System.arraycopy(stored, 0, rows, row, width);
        }
    }

    /** Remembers so many states, and notes for each a number that is 0 just if it was remembered already. */
    void exchange(long[] words, int offset, long[] hashes, int count, long[] differences) {
        if (width == 1) {
            for (int i = 0; i < count; i++) {
                differences[i] = exchange((int) (hashes[i] >>> shift), words[offset + i]);
            }
            return;
        }
        for (int i = 0; i < count; i++) {
            int row = (int) (hashes[i] >>> shift) * width;
            int state = offset + i * width;
            long difference = exchange(row, words[state]) | exchange(row + 1, words[state + 1]);
            if (width > 2) {
                difference |= exchange(row + 2, words[state + 2]);
                if (width > 3) {
                    difference |= exchange(row + 3, words[state + 3]);
                }
            }
            differences[i] = difference;
        }
    }

    private long exchange(int position, long word) {
        long difference = rows[position] ^ word;
        rows[position] = word;
        return difference;
    }
}
