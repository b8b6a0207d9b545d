package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.PerWorker;
import dev.everypath.engine.internal.space.Words;

/**
 * The words of the stored states. A search mostly meets its newest states again, so those stay as they are, and older
 * pages become {@link CollapsedPage}s.
 */
final class StateRows {
    private static final int NARROWEST_COLLAPSED = 3;
    private static final int FEWEST_ROWS_COLLAPSED = 4;
    private static final int NEWEST_PAGES = 64;
    private static final int PAGES_FOR_A_WORKER = 8;

    private final Rows rows;
    private final int width;
    private final int pageWords;
    private final Crew crew;
    private final PerWorker<CollapsedPage> collapsers;
    private final boolean collapses;
    private int firstNewPage;

    StateRows(int width, MemoryLedger ledger, Crew crew) {
        this.rows = new Rows(width, ledger);
        this.width = width;
        this.pageWords = width * rows.rowsInAPage();
        this.crew = crew;
        this.collapsers = new PerWorker<>(crew, worker -> new CollapsedPage(width, rows.rowsInAPage()));
        this.collapses = width >= NARROWEST_COLLAPSED && rows.rowsInAPage() >= FEWEST_ROWS_COLLAPSED;
    }

    long size() {
        return rows.size();
    }

    void read(long row, long[] into, int offset) {
        long[] page = rows.page(row);
        if (page.length == pageWords) {
            Words.copy(page, rows.offset(row), into, offset, width);
        } else {
            CollapsedPage.read(page, rows.placeInPage(row), width, into, offset);
        }
    }

    boolean holds(long row, long[] words, int offset) {
        long[] page = rows.page(row);
        return page.length == pageWords
                ? Words.equal(page, rows.offset(row), words, offset, width)
                : CollapsedPage.holds(page, rows.placeInPage(row), width, words, offset);
    }

    /** Loads a word of the rows at some positions in an array, as {@link HashIndex#touch} does. */
    long touch(long[] numbers, int[] positions, int count) {
        long sum = 0;
        for (int i = 0; i < count; i++) {
            long row = numbers[positions[i]];
            long[] page = rows.page(row);
            sum += page[page.length == pageWords ? rows.offset(row) : 0];
        }
        return sum;
    }

    /** Sets a row that is reserved, or was added since the last {@link #collapseOld}. */
    void write(long row, long[] words, int offset) {
        Words.copy(words, offset, rows.page(row), rows.offset(row), width);
    }

    /** As {@link #write}, from another such row. */
    void move(long from, long to) {
        write(to, rows.page(from), rows.offset(from));
    }

    long append() {
        return rows.append();
    }

    void reserve(long count) {
        rows.reserve(count, crew);
    }

    void extendTo(long count) {
        rows.extendTo(count, crew);
    }

    /** Call it now and then, while no worker reads. */
    void collapseOld() {
        if (collapses) {
            int old = (int) (size() / rows.rowsInAPage()) - NEWEST_PAGES - firstNewPage;
            if (old >= PAGES_FOR_A_WORKER * crew.size()) {
                collapse(old);
            }
        }
    }

    void releaseBelow(long row) {
        rows.releaseBelow(row);
    }

    void release() {
        rows.release();
    }

    private void collapse(int count) {
        long[][] collapsed = new long[count][];
        crew.run(count, (worker, index) -> {
            long firstRow = (long) (firstNewPage + index) * rows.rowsInAPage();
            collapsed[index] = collapsers.get(worker).of(rows.page(firstRow));
        });
        for (long[] page : collapsed) {
            if (page.length < pageWords) {
                rows.replacePage(firstNewPage, page);
            }
            firstNewPage++;
        }
    }
}
