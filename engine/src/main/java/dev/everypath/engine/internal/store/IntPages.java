package dev.everypath.engine.internal.store;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/**
 * An endless array of ints, all zero at first. Only the pages that are written to take memory.
 *
 * <p>Several workers may use it at once, below an index that was {@linkplain #reserve reserved} before they began.
 */
public final class IntPages {
    private static final int PAGE_SHIFT = 13;
    private static final int PAGE_INTS = 1 << PAGE_SHIFT;
    private static final long PAGE_BYTES = (long) Integer.BYTES * PAGE_INTS;
    private static final int[] NO_PAGE = {};
    private static final VarHandle CELL = MethodHandles.arrayElementVarHandle(int[].class);

    private final MemoryLedger ledger;
    private int[][] pages = {};
    private int pageCount;

    public IntPages(MemoryLedger ledger) {
        this.ledger = ledger;
    }

    public int get(long index) {
        int number = (int) (index >>> PAGE_SHIFT);
        if (number >= pages.length) {
            return 0;
        }
        int[] page = pages[number];
        return offset(index) < page.length ? page[offset(index)] : 0;
    }

    public void set(long index, int value) {
        page(index)[offset(index)] = value;
    }

    /** Counts one more predecessor of a state. Atomic, as are the three below. */
    public void increment(long index) {
        if (getAndAdd(index, 1) == Integer.MAX_VALUE) {
            throw new OutOfMemoryError("a state has more predecessors than can be counted");
        }
    }

    public int getAndAdd(long index, int amount) {
        return (int) CELL.getAndAdd(page(index), offset(index), amount);
    }

    public int getAndSetBits(long index, int bits) {
        return (int) CELL.getAndBitwiseOr(page(index), offset(index), bits);
    }

    public int getAndClearBits(long index, int bits) {
        return (int) CELL.getAndBitwiseAnd(page(index), offset(index), ~bits);
    }

    public void reserve(long end) {
        int known = pages.length;
        int needed = (int) (end >>> PAGE_SHIFT) + 1;
        if (needed > known) {
            pages = Arrays.copyOf(pages, 2 * needed);
            Arrays.fill(pages, known, pages.length, NO_PAGE);
        }
    }

    /** Gives all memory back, which leaves zeros everywhere. */
    public void release() {
        ledger.release(PAGE_BYTES * pageCount);
        pages = new int[0][];
        pageCount = 0;
    }

    private static int offset(long index) {
        return (int) index & (PAGE_INTS - 1);
    }

    private int[] page(long index) {
        int number = (int) (index >>> PAGE_SHIFT);
        int[] page = number < pages.length ? pages[number] : NO_PAGE;
        return page.length > 0 ? page : addPage(index);
    }

    private synchronized int[] addPage(long index) {
        reserve(index);
        int number = (int) (index >>> PAGE_SHIFT);
        if (pages[number].length == 0) {
            ledger.claim(PAGE_BYTES);
            pageCount++;
            pages[number] = new int[PAGE_INTS];
        }
        return pages[number];
    }
}
