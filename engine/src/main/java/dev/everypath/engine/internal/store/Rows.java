package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import java.util.Arrays;

/** A list of rows of words, all of one width, that grows and shrinks at its end. */
public final class Rows {
    /** Small enough that G1 treats a page as an ordinary object, whatever the heap. */
    private static final int PAGE_WORDS = 1 << 14;

    private static final long[] NO_PAGE = {};

    private final int width;
    private final int pageShift;
    private final int rowMask;
    private final MemoryLedger ledger;
    private long[][] pages = new long[4][];
    private int pageCount;
    private long size;

    public Rows(int width, MemoryLedger ledger) {
        this.width = width;
        this.pageShift = Integer.numberOfTrailingZeros(Integer.highestOneBit(Math.max(1, PAGE_WORDS / width)));
        this.rowMask = (1 << pageShift) - 1;
        this.ledger = ledger;
    }

    public long size() {
        return size;
    }

    /** The array that holds a row, at {@link #offset}. */
    public long[] page(long row) {
        return pages[(int) (row >>> pageShift)];
    }

    public int offset(long row) {
        return ((int) row & rowMask) * width;
    }

    public long get(long row, int column) {
        return page(row)[offset(row) + column];
    }

    public void set(long row, int column, long value) {
        page(row)[offset(row) + column] = value;
    }

    /** Adds a row, which the caller must fill, and returns its number. */
    public long append() {
        if (size >>> pageShift == pageCount) {
            addPage();
        }
        return size++;
    }

    /** Adds rows, which the caller must fill, until there are so many. */
    public void extendTo(long rows, Crew crew) {
        reserve(rows, crew);
        size = rows;
    }

    /** Makes pages for so many rows, which may be written to before they are added. */
    void reserve(long rows, Crew crew) {
        int first = pageCount;
        int needed = (int) ((rows + rowMask) >>> pageShift);
        if (needed > first) {
            int words = width << pageShift;
            ledger.claim((long) Long.BYTES * words * (needed - first));
            makeDirectory(needed);
            crew.run(needed - first, (worker, page) -> pages[first + page] = new long[words]);
            pageCount = needed;
        }
    }

    int rowsInAPage() {
        return rowMask + 1;
    }

    int placeInPage(long row) {
        return (int) row & rowMask;
    }

    /** Puts another array in a full page's place. The page will take later rows. */
    void replacePage(int page, long[] other) {
        ledger.claim((long) Long.BYTES * other.length);
        makeDirectory(pageCount + 1);
        pages[pageCount++] = pages[page];
        pages[page] = other;
    }

    public void removeLast() {
        size--;
    }

    /** Drops every row, and keeps the memory. */
    public void clear() {
        size = 0;
    }

    /** Gives all memory back. */
    public void release() {
        releaseBelow(Long.MAX_VALUE);
        pageCount = 0;
        size = 0;
    }

    /** Gives back the pages that hold only rows before this one. */
    void releaseBelow(long row) {
        for (int page = (int) Math.min(pageCount, row >>> pageShift) - 1; page >= 0 && pages[page] != NO_PAGE; page--) {
            ledger.release((long) Long.BYTES * pages[page].length);
            pages[page] = NO_PAGE;
        }
    }

    private void addPage() {
        int words = width << pageShift;
        ledger.claim((long) Long.BYTES * words);
        makeDirectory(pageCount + 1);
        pages[pageCount] = new long[words];
        pageCount++;
    }

    private void makeDirectory(int needed) {
        if (needed > pages.length) {
            pages = Arrays.copyOf(pages, 2 * needed);
        }
    }
}
