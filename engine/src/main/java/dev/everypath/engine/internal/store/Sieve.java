package dev.everypath.engine.internal.store;

import java.lang.invoke.VarHandle;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One worker's means to look many states up at once. A lookup misses the cache twice, at the index and at the state.
 * Each stage here is a short loop in which no step waits for the one before, so the processor overlaps the misses.
 */
final class Sieve {
    /** Enough lookups for their cache misses to overlap, and few enough for the lines to stay in the nearest caches. */
    static final int BATCH = 512;

    /** A smaller store lies in the cache as a whole. */
    private static final int STATES_WORTH_A_FILTER = 1 << 15;

    private static final int[] EVERY_POSITION = IntStream.range(0, BATCH).toArray();

    /** For each state that is looked up: where its words are, its hash, and its number if it was found. */
    final int[] offsets = new int[BATCH];

    final long[] hashes = new long[BATCH];
    final long[] numbers = new long[BATCH];

    /** How many slots from its home on hold other states. */
    final int[] steps = new int[BATCH];

    /** The positions, in those arrays, of the states that were not found. */
    final int[] strangers = new int[BATCH];

    private final StateStore store;
    private final int[] suspects = new int[BATCH];
    private final long[] entries = new long[BATCH];
    private @Nullable RecentStates recent;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the loads that warm the cache.
    private long touched;

    /** It serves until the store is repacked, or loses a state that this has seen. */
    Sieve(StateStore store) {
        this.store = store;
    }

    /**
     * Looks for some states among those numbered below a limit, and returns how many are {@link #strangers}. A stranger
     * is most likely new, but need not be. The caller must add each.
     *
     * @param skipsRecent whether states that this has seen before may be left out of the arrays
     */
    int sift(long[] words, int offset, int count, long limit, boolean skipsRecent) {
        hash(words, offset, count);
        RecentStates filter = skipsRecent ? filter() : null;
        int sought = count;
        if (filter != null) {
            filter.exchange(words, offset, hashes, count, numbers);
            sought = keepDifferent(count);
        }

        lookUp(sought);
        // Another worker may just have entered a suspect, after it wrote the row.
        VarHandle.acquireFence();
        int suspected = list(suspects, sought, limit, 0);
        touched = store.rows().touch(numbers, suspects, suspected);
        confirm(words, suspected);
        return list(strangers, sought, limit, 1);
    }

    private @Nullable RecentStates filter() {
        if (recent == null && store.width() <= RecentStates.WIDEST && store.size() >= STATES_WORTH_A_FILTER) {
            recent = new RecentStates(store.read(0));
        }
        return recent;
    }

    private void hash(long[] words, int offset, int count) {
        StateHash hasher = store.hasher();
        int width = store.width();
        for (int i = 0; i < count; i++) {
            offsets[i] = offset + i * width;
            hashes[i] = hasher.of(words, offset + i * width);
        }
    }

    private int keepDifferent(int count) {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            long difference = numbers[i];
            offsets[kept] = offsets[i];
            hashes[kept] = hashes[i];
            kept += (int) ((difference | -difference) >>> 63);
        }
        return kept;
    }

    /** All lookups take each step together, so no branch hangs on how far one goes. */
    private void lookUp(int count) {
        HashIndex index = store.index();
        System.arraycopy(EVERY_POSITION, 0, suspects, 0, count);
        for (int step = 0, open = count; open > 0; step++) {
            index.gather(hashes, suspects, open, step, entries);
            open = keepOpen(index, open, step);
        }
    }

    private int keepOpen(HashIndex index, int count, int step) {
        int open = 0;
        for (int probe = 0; probe < count; probe++) {
            int i = suspects[probe];
            long entry = entries[probe];
            numbers[i] = index.number(entry);
            steps[i] = step;
            suspects[open] = i;
            open += index.passes(entry, hashes[i]);
        }
        return open;
    }

    private void confirm(long[] words, int suspected) {
        StateRows rows = store.rows();
        for (int suspect = 0; suspect < suspected; suspect++) {
            int i = suspects[suspect];
            if (!rows.holds(numbers[i], words, offsets[i])) {
                numbers[i] = StateStore.ABSENT;
            }
        }
    }

    /** Lists the positions that have a number below the limit or, if {@code others} is 1, those that have not. */
    private int list(int[] positions, int count, long limit, int others) {
        int listed = 0;
        for (int i = 0; i < count; i++) {
            long number = numbers[i];
            positions[listed] = i;
            listed += (int) (((number - limit) & ~number) >>> 63) ^ others;
        }
        return listed;
    }
}
