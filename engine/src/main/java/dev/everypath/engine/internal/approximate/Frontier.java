package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** A queue of states, numbered from 0 as they come. The pages of those that are done with take in later ones. */
final class Frontier {
    private static final long[] NO_PAGE = {};

    private final int width;
    private final int statesOnAPage;
    private final MemoryLedger ledger;
    private final List<long[]> pages = new ArrayList<>();
    private final Deque<long[]> spare = new ArrayDeque<>();
    private int firstInUse;
    private long claimed;

    Frontier(int width, MemoryLedger ledger) {
        this.width = width;
        this.statesOnAPage = Integer.highestOneBit(Math.max(1, Table.PAGE_WORDS / width));
        this.ledger = ledger;
    }

    long[] page(long state) {
        return pages.get(pageNumber(state));
    }

    int offset(long state) {
        return ((int) state & (statesOnAPage - 1)) * width;
    }

    /** Forgets the states before {@code first}, and makes room for those before {@code end}. */
    void cover(long first, long end) {
        while (firstInUse < pageNumber(first)) {
            spare.push(pages.set(firstInUse++, NO_PAGE));
        }
        while ((long) pages.size() * statesOnAPage < end) {
            pages.add(spare.isEmpty() ? newPage() : spare.pop());
        }
    }

    void release() {
        pages.clear();
        spare.clear();
        ledger.release(claimed);
    }

    private int pageNumber(long state) {
        return (int) (state >>> Integer.numberOfTrailingZeros(statesOnAPage));
    }

    private long[] newPage() {
        long bytes = (long) Long.BYTES * width * statesOnAPage;
        ledger.claim(bytes);
        claimed += bytes;
        return new long[width * statesOnAPage];
    }
}
