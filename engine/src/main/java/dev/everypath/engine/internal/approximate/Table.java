package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.StoreFull;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** A set of hashes that may take a new one for a known one, but never the reverse. Workers may add to it at once. */
abstract class Table {
    /** Small enough that G1 treats a page as an ordinary object, whatever the heap. */
    static final int PAGE_WORDS = 1 << 14;

    static final long PAGE_BYTES = (long) Long.BYTES * PAGE_WORDS;
    static final VarHandle WORD = MethodHandles.arrayElementVarHandle(long[].class);

    final Crew crew;
    long[][] pages = {};

    private final MemoryLedger ledger;

    Table(MemoryLedger ledger, Crew crew) {
        this.ledger = ledger;
        this.crew = crew;
    }

    /** The table has had to forget all, so the search must begin again. */
    static final class Emptied extends RuntimeException {
        Emptied() {
            super(null, null, false, false);
        }
    }

    /** Prepares to hold so many hashes in all, while no worker is adding. Throws {@link StoreFull} or {@link Emptied}. */
    abstract void makeRoom(long entries);

    /** Says whether the hash is new. Of several workers that add it, one hears so. */
    abstract boolean add(long hash);

    /** What a search has probably lost that has added so many new hashes. */
    abstract Approximation estimate(long entries);

    /** Java has no prefetch; independent loads in a loop this tight do the same, if the caller uses their sum. */
    final long touch(long[] hashes, int from, int to) {
        long sum = 0;
        for (int i = from; i < to; i++) {
            sum += page(hashes[i])[slot(hashes[i])];
        }
        return sum;
    }

    final void clear() {
        crew.run(pages.length, (worker, page) -> Arrays.fill(pages[page], 0));
    }

    final void release() {
        ledger.release(PAGE_BYTES * pages.length);
        pages = new long[0][];
    }

    final long[] page(long hash) {
        return pages[SeededHash.pick(hash, pages.length)];
    }

    static int slot(long hash) {
        return (int) hash & (PAGE_WORDS - 1);
    }

    final long words() {
        return (long) PAGE_WORDS * pages.length;
    }

    /** Appends empty pages: as many as wanted or else, halving, as many as memory allows but at least {@code least}. */
    final void addPages(int wanted, int least) {
        int count = wanted;
        while (!claim(count, count / 2 < least)) {
            count /= 2;
        }
        int first = pages.length;
        long[][] longer = Arrays.copyOf(pages, first + count);
        crew.run(count, (worker, page) -> longer[first + page] = new long[PAGE_WORDS]);
        pages = longer;
    }

    private boolean claim(int count, boolean isLastTry) {
        try {
            ledger.claim(PAGE_BYTES * count);
            return true;
        } catch (StoreFull full) {
            if (isLastTry) {
                throw full;
            }
            return false;
        }
    }
}
