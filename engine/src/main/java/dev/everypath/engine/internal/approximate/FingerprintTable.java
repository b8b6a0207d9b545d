package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.store.MemoryLedger;
import java.util.Arrays;

/** Keeps all 64 bits of each hash, by open addressing within a page. It grows in place, by a third at a time. */
final class FingerprintTable extends Table {
    private static final int MOST_ON_A_PAGE = PAGE_WORDS / 5 * 4;
    private static final int GROWTH_SHARE = 3;

    /** Growing moves every entry, which is not worth it for less than this share. */
    private static final int LEAST_GROWTH_SHARE = 32;

    private static final double HASHES = 0x1p64;

    private final long[][] scratch;

    FingerprintTable(MemoryLedger ledger, Crew crew) {
        super(ledger, crew);
        this.scratch = new long[crew.size()][0];
        addPages(1, 1);
    }

    @Override
    void makeRoom(long entries) {
        while (entries > (long) MOST_ON_A_PAGE * pages.length) {
            grow();
        }
    }

    @Override
    boolean add(long hash) {
        long fingerprint = hash == 0 ? 1 : hash;
        long[] page = page(fingerprint);
        int slot = slot(fingerprint);
        while (true) {
            long held = (long) WORD.getOpaque(page, slot);
            if (held == fingerprint) {
                return false;
            } else if (held != 0) {
                slot = slot(slot + 1);
            } else if (WORD.compareAndSet(page, slot, 0L, fingerprint)) {
                return true;
            }
        }
    }

    /** A state is lost if it has the hash of another, and each pair has one chance in 2^64 of that. */
    @Override
    Approximation estimate(long entries) {
        return Approximation.of(entries, entries * (entries - 1.0) / 2 / HASHES, (double) entries / words());
    }

    /** With more pages an entry only moves up. So they are emptied from the top, in waves that write above themselves. */
    private void grow() {
        int before = pages.length;
        addPages(1 + before / GROWTH_SHARE, 1 + before / LEAST_GROWTH_SHARE);
        int end = before;
        while (end > 0) {
            int first = (int) Math.min(end - 1, ((long) end * before + pages.length - 1) / pages.length);
            crew.run(end - first, (worker, page) -> moveUp(pages[first + page], worker));
            end = first;
        }
    }

    private void moveUp(long[] page, int worker) {
        if (scratch[worker].length == 0) {
            scratch[worker] = new long[PAGE_WORDS];
        }
        long[] entries = scratch[worker];
        System.arraycopy(page, 0, entries, 0, PAGE_WORDS);
        Arrays.fill(page, 0);
        for (long entry : entries) {
            if (entry != 0) {
                add(entry);
            }
        }
    }
}
