package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * An open-addressing table from a hash to the numbers of the states that may have it.
 *
 * <p>The top bits of a hash pick a page and the next ones a slot; probing wraps within the page. An entry holds a
 * state's number plus one in its low bits, and above them as many of the hash's bits after the page's as fit. When the
 * table doubles, each page splits in two by the first of those bits, and the number takes the bit that this frees. So
 * growing never reads a state, leaves no garbage, and never holds the old table beside the new.
 */
final class HashIndex {
    private static final int SLOT_BITS = 14;
    private static final int SLOTS = 1 << SLOT_BITS;
    private static final long PAGE_BYTES = (long) Long.BYTES * SLOTS;
    private static final int PAGES_IN_A_TASK = 8;
    private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);

    private final MemoryLedger ledger;
    private long[][] pages;
    private int pageBits;

    HashIndex(MemoryLedger ledger) {
        this.ledger = ledger;
        ledger.claim(PAGE_BYTES);
        this.pages = new long[1][SLOTS];
    }

    /** How many states the table should hold at most. */
    long capacity() {
        return (long) pages.length * (SLOTS / 4 * 3);
    }

    /** How many entries it may hold for a moment, before it grows. */
    long brim() {
        return (long) pages.length * (SLOTS / 8 * 7);
    }

    long[] page(long hash) {
        // Two shifts, because Java takes a shift by 64 as one by 0.
        return pages[(int) (hash >>> 1 >>> (63 - pageBits))];
    }

    /** The part of an entry that comes from the hash. */
    long tag(long hash) {
        return tag(hash, pageBits);
    }

    static long tag(long hash, int pageBits) {
        return (hash << pageBits) & tagMask(pageBits);
    }

    /** Where probing starts, for a tag or a whole entry. */
    static int home(long tag) {
        return (int) (tag >>> (Long.SIZE - SLOT_BITS));
    }

    static int next(int slot) {
        return (slot + 1) & (SLOTS - 1);
    }

    static long entry(long tag, long number) {
        return tag | (number + 1);
    }

    boolean hasTag(long entry, long tag) {
        return (entry & tagMask(pageBits)) == tag;
    }

    long number(long entry) {
        return number(entry, pageBits);
    }

    static long number(long entry, int pageBits) {
        return (entry & ~tagMask(pageBits)) - 1;
    }

    /** An entry as the table of twice the size holds it. */
    static long afterSplit(long entry, int pageBits) {
        return ((entry & tagMask(pageBits)) << 1) | (entry & ~tagMask(pageBits));
    }

    /** Reads a slot that other workers may be writing to. */
    static long read(long[] page, int slot) {
        return (long) SLOT.getOpaque(page, slot);
    }

    static boolean replace(long[] page, int slot, long expected, long entry) {
        return SLOT.compareAndSet(page, slot, expected, entry);
    }

    /** Java has no prefetch; independent loads in a loop this tight do the same, if the caller uses their sum. */
    long touch(long[] hashes, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            long hash = hashes[i];
            sum += page(hash)[home(tag(hash))];
        }
        return sum;
    }

    /** Enters a state that is known to be new. Several workers may do so at once. */
    void put(long hash, long number) {
        long[] page = page(hash);
        long entry = entry(tag(hash), number);
        int slot = home(entry);
        while (read(page, slot) != 0 || !replace(page, slot, 0, entry)) {
            slot = next(slot);
        }
    }

    void grow(Crew crew) {
        ledger.claim(PAGE_BYTES * pages.length);
        long[][] doubled = new long[2 * pages.length][];
        long[][] scratch = new long[crew.size()][0];
        crew.run(tasks(), (worker, task) -> {
            if (scratch[worker].length == 0) {
                scratch[worker] = new long[SLOTS];
            }
            for (int page = firstPage(task); page < firstPage(task + 1); page++) {
                split(page, doubled, scratch[worker]);
            }
        });
        pages = doubled;
        pageBits++;
    }

    void clear(Crew crew) {
        crew.run(tasks(), (worker, task) -> {
            for (int page = firstPage(task); page < firstPage(task + 1); page++) {
                Arrays.fill(pages[page], 0);
            }
        });
    }

    void release() {
        ledger.release(PAGE_BYTES * pages.length);
        pages = new long[0][];
    }

    private int tasks() {
        return (pages.length + PAGES_IN_A_TASK - 1) / PAGES_IN_A_TASK;
    }

    private int firstPage(int task) {
        return Math.min(pages.length, task * PAGES_IN_A_TASK);
    }

    private void split(int page, long[][] doubled, long[] entries) {
        doubled[2 * page] = pages[page];
        doubled[2 * page + 1] = new long[SLOTS];
        int count = drain(pages[page], entries);
        for (int i = 0; i < count; i++) {
            long entry = entries[i];
            place(doubled[2 * page + (int) (entry >>> 63)], afterSplit(entry, pageBits));
        }
    }

    private static long tagMask(int pageBits) {
        return -1L << (pageBits + SLOT_BITS);
    }

    /** Moves a page's entries out, without a branch that would be mispredicted at every other slot. */
    private static int drain(long[] page, long[] entries) {
        int count = 0;
        for (long entry : page) {
            entries[count] = entry;
            count += (int) ((entry | -entry) >>> 63);
        }
        Arrays.fill(page, 0);
        return count;
    }

    private static void place(long[] page, long entry) {
        int slot = home(entry);
        while (page[slot] != 0) {
            slot = next(slot);
        }
        page[slot] = entry;
    }
}
