package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.Rows;

/**
 * What a breadth-first walk keeps in place of links to parents. Parents are visited in order and their children are
 * stored in order, so a rare mark of both positions narrows a state's parent down to a short stretch of the queue.
 */
final class Marks {
    private static final int STATES_BETWEEN_MARKS = 64;
    private static final int FIRST_PARENT = 0;
    private static final int FIRST_CHILD = 1;

    record Stretch(long first, long end) {}

    private final Rows marks;
    private long nextMark;

    Marks(MemoryLedger ledger) {
        this.marks = new Rows(2, ledger);
    }

    /** Notes that the children of the states from this one on are stored from that number on. */
    void add(long firstParent, long firstChild) {
        if (firstParent >= nextMark) {
            long mark = marks.append();
            marks.set(mark, FIRST_PARENT, firstParent);
            marks.set(mark, FIRST_CHILD, firstChild);
            nextMark = firstParent + STATES_BETWEEN_MARKS;
        }
    }

    /** Where the state lies that first led to this one. */
    Stretch parentsOf(long child) {
        long low = 0;
        long high = marks.size() - 1;
        while (low < high) {
            long middle = (low + high + 1) >>> 1;
            if (marks.get(middle, FIRST_CHILD) <= child) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        long end = low + 1 < marks.size() ? marks.get(low + 1, FIRST_PARENT) : child;
        return new Stretch(marks.get(low, FIRST_PARENT), Math.min(child, end));
    }

    void release() {
        marks.release();
    }
}
