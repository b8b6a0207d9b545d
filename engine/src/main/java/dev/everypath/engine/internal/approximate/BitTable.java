package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.store.MemoryLedger;

/**
 * A Bloom filter in which all the bits of a hash lie in one word. So a lookup costs one cache miss, and adding is one
 * atomic step.
 *
 * <p>It cannot grow and keep its contents. To spare a small model a huge table, it starts small, and starts again at
 * its full size while that still costs next to nothing.
 */
final class BitTable extends Table {
    static final int BITS_OF_A_HASH = 5;

    private static final int PAGES_AT_FIRST = 64;
    private static final long ENTRIES_AT_FIRST = 1 << 16;
    private static final int BITS_OF_A_POSITION = 6;

    private final int fullSize;
    private boolean mayEnlarge;

    /** A table of at most so many bytes, but at least one page. */
    BitTable(long bytes, MemoryLedger ledger, Crew crew) {
        super(ledger, crew);
        this.fullSize = (int) Math.max(1, bytes / PAGE_BYTES);
        this.mayEnlarge = fullSize > PAGES_AT_FIRST;
        addPages(Math.min(fullSize, PAGES_AT_FIRST), 1);
    }

    @Override
    void makeRoom(long entries) {
        if (mayEnlarge && entries > ENTRIES_AT_FIRST) {
            mayEnlarge = false;
            clear();
            addPages(fullSize - pages.length, 1);
            throw new Emptied();
        }
    }

    @Override
    boolean add(long hash) {
        long[] page = page(hash);
        int slot = slot(hash);
        long bits = bitsOf(hash);
        return ((long) WORD.getOpaque(page, slot) & bits) != bits
                && ((long) WORD.getAndBitwiseOr(page, slot, bits) & bits) != bits;
    }

    @Override
    Approximation estimate(long entries) {
        return BitOdds.after(entries, words());
    }

    private static long bitsOf(long hash) {
        // The word was picked by both ends of the hash. The top of this product depends on all of it.
        long positions = hash * 0x9E3779B97F4A7C15L;
        long bits = 0;
        for (int i = 1; i <= BITS_OF_A_HASH; i++) {
            bits |= 1L << (positions >>> (Long.SIZE - i * BITS_OF_A_POSITION));
        }
        return bits;
    }
}
