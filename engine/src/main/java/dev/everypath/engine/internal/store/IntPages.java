package dev.everypath.engine.internal.store;

import java.util.Arrays;

/** An endless array of ints, all zero at first. Only the pages that are written to take memory. */
public final class IntPages {
    private static final int PAGE_SHIFT = 13;
    private static final int PAGE_INTS = 1 << PAGE_SHIFT;
    private static final long PAGE_BYTES = (long) Integer.BYTES * PAGE_INTS;
    private static final int[] NO_PAGE = {};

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
        int offset = (int) index & (PAGE_INTS - 1);
        return offset < page.length ? page[offset] : 0;
    }

    public void set(long index, int value) {
        int number = (int) (index >>> PAGE_SHIFT);
        if (number >= pages.length || pages[number] == NO_PAGE) {
            addPage(number);
        }
        pages[number][(int) index & (PAGE_INTS - 1)] = value;
    }

    /** Gives all memory back, which leaves zeros everywhere. */
    public void release() {
        ledger.release(PAGE_BYTES * pageCount);
        pages = new int[0][];
        pageCount = 0;
    }

    private void addPage(int number) {
        ledger.claim(PAGE_BYTES);
        pageCount++;
        int known = pages.length;
        if (number >= known) {
            pages = Arrays.copyOf(pages, 2 * number + 1);
            Arrays.fill(pages, known, pages.length, NO_PAGE);
        }
        pages[number] = new int[PAGE_INTS];
    }
}
