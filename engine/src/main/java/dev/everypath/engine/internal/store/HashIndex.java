package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.PerWorker;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * An open-addressing table from a hash to the numbers of the states that may have it.
 *
 * <p>Some low bits of a hash pick a page and the top ones a slot; probing wraps within the page. An entry is the hash,
 * with a state's number plus one in place of the page's bits and all below. When the table doubles, the next bit of
 * each entry says whether it moves to a new page, and the number takes that bit over. So growing never reads a state,
 * leaves no garbage, and never holds the old table beside the new.
 *
 * <p>Many pages share one array. Otherwise each lookup would miss the cache once more, to check the array's length.
 */
final class HashIndex {
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final long PAGE_BYTES = (long) Long.BYTES * SLOTS;
    private static final int PAGES_IN_A_TASK = 8;
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);

    /** An array of 32 MB is too large to start in the young generation, so no collector copies it. */
    private static final int PAGES_IN_A_LARGE_ARRAY = 256;

    private static final int MOST_PAGES_IN_AN_ARRAY = 4096;

    /** G1 rounds a large array up to whole regions, which grow with the heap. */
    private static final int ARRAYS_IN_A_LARGE_HEAP = 128;

    private final MemoryLedger ledger;
    private long[][] arrayOfPage;
    private long numberMask = SLOTS - 1;

    HashIndex(MemoryLedger ledger) {
        this.ledger = ledger;
        ledger.claim(PAGE_BYTES);
        this.arrayOfPage = new long[1][SLOTS];
    }

    /** Whether it should hold so many entries, and can for a moment hold more, with numbers below a limit. */
    boolean fits(long entries, long more, long numberLimit) {
        long slots = numberMask + 1;
        return entries < slots / 4 * 3 && entries + more <= slots / 8 * 7 && numberLimit < slots;
    }

    long[] array(long hash) {
        return arrayOfPage[(int) ((hash & numberMask) >>> SLOT_BITS)];
    }

    /** Where in its {@link #array} probing for a hash starts. */
    static int home(long hash, long[] array) {
        return slot(hash, 0, array);
    }

    static int slot(long hash, int steps, long[] array) {
        return (((int) hash & -SLOTS) | ((placeInPage(hash) + steps) & (SLOTS - 1))) & (array.length - 1);
    }

    static int next(int slot) {
        return (slot & -SLOTS) | ((slot + 1) & (SLOTS - 1));
    }

    long entry(long hash, long number) {
        return (hash & ~numberMask) | (number + 1);
    }

    /** Whether an entry could be that of a state with this hash. */
    boolean matches(long entry, long hash) {
        return ((entry ^ hash) & ~numberMask) == 0;
    }

    /** For an empty slot, {@link StateStore#ABSENT}. */
    long number(long entry) {
        return (entry & numberMask) - 1;
    }

    /** Reads a slot that other workers may be writing to. */
    static long read(long[] array, int slot) {
        return (long) SLOT.getAcquire(array, slot);
    }

    static boolean replace(long[] array, int slot, long expected, long entry) {
        return SLOT.compareAndSet(array, slot, expected, entry);
    }

    /** Java has no prefetch; independent loads in a loop this tight do the same, if the caller uses their sum. */
    long touch(long[] hashes, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            long[] array = array(hashes[i]);
            sum += array[home(hashes[i], array)];
        }
        return sum;
    }

    /** Reads, for the hashes at some positions, the slots that lie so many steps from their homes. */
    void gather(long[] hashes, int[] positions, int count, int steps, long[] entries) {
        for (int i = 0; i < count; i++) {
            long hash = hashes[positions[i]];
            long[] array = array(hash);
            entries[i] = array[slot(hash, steps, array)];
        }
    }

    /** 0 if probing for a hash ends at this entry, which is empty or {@link #matches}; else 1. It has no branch. */
    int passes(long entry, long hash) {
        long difference = (entry ^ hash) & ~numberMask;
        return (int) (((entry | -entry) & (difference | -difference)) >>> 63);
    }

    /** Enters a state that is known to be new. Several workers may do so at once. */
    void put(long hash, long number) {
        long[] array = array(hash);
        int slot = home(hash, array);
        while (read(array, slot) != 0 || !replace(array, slot, 0, entry(hash, number))) {
            slot = next(slot);
        }
    }

    void grow(Crew crew) {
        int pages = arrayOfPage.length;
        ledger.claim(PAGE_BYTES * pages);
        long[][] doubled = Arrays.copyOf(arrayOfPage, 2 * pages);
        crew.split(
                pages,
                2L * pages,
                Math.min(pages, pagesInAnArray(pages / Integer.highestOneBit(crew.size()))),
                (worker, first, end) -> {
                    Arrays.fill(doubled, (int) first, (int) end, new long[(int) (end - first) * SLOTS]);
                });
        arrayOfPage = doubled;
        PerWorker<long[]> scratch = new PerWorker<>(crew, worker -> new long[SLOTS]);
        crew.split(0, pages, PAGES_IN_A_TASK, (worker, first, end) -> {
            for (int page = (int) first; page < end; page++) {
                split(page, page + pages, scratch.get(worker));
            }
        });
        numberMask = 2 * numberMask + 1;
    }

    void clear(Crew crew) {
        crew.split(0, arrayOfPage.length, PAGES_IN_A_TASK, (worker, first, end) -> {
            for (int page = (int) first; page < end; page++) {
                Arrays.fill(arrayOfPage[page], start(page), start(page) + SLOTS, 0);
            }
        });
    }

    void release() {
        ledger.release(PAGE_BYTES * arrayOfPage.length);
        arrayOfPage = new long[0][];
    }

    private static int pagesInAnArray(int pagesForAWorker) {
        long byHeap = Long.highestOneBit(Runtime.getRuntime().maxMemory() / ARRAYS_IN_A_LARGE_HEAP / PAGE_BYTES);
        return (int) Math.min(
                MOST_PAGES_IN_AN_ARRAY,
                Math.max(PAGES_IN_A_LARGE_ARRAY, Math.max(byHeap / 4, Math.min(byHeap, pagesForAWorker))));
    }

    private static int placeInPage(long hashOrEntry) {
        return (int) (hashOrEntry >>> (Long.SIZE - SLOT_BITS));
    }

    private int start(int page) {
        return (page << SLOT_BITS) & (arrayOfPage[page].length - 1);
    }

    private void split(int page, int twin, long[] entries) {
        long[][] arrays = {arrayOfPage[page], arrayOfPage[twin]};
        int[] starts = {start(page), start(twin)};
        int deciding = Long.bitCount(numberMask);
        int count = drain(arrays[0], starts[0], entries);
        for (int i = 0; i < count; i++) {
            int side = (int) (entries[i] >>> deciding) & 1;
            long[] array = arrays[side];
            int slot = starts[side] + placeInPage(entries[i]);
            while (array[slot] != 0) {
                slot = next(slot);
            }
            array[slot] = entries[i] & ~(1L << deciding);
        }
    }

    /** Moves a page's entries out, without a branch that would be mispredicted at every other slot. */
    private static int drain(long[] array, int start, long[] entries) {
        int count = 0;
        for (int slot = start; slot < start + SLOTS; slot++) {
            long entry = array[slot];
            entries[count] = entry;
            count += (int) ((entry | -entry) >>> 63);
            array[slot] = 0;
        }
        return count;
    }
}
