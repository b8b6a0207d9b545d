package dev.everypath.engine.internal.store;

/**
 * Counts what a search's tables hold, and refuses more before the budget or the heap runs out. Stopping short of an
 * {@link OutOfMemoryError} matters, because that could strike any thread of the application.
 */
public final class MemoryLedger {
    private static final int HEAP_SHARE_KEPT_FREE = 12;

    private final long budget;
    private long held;
    private long peak;

    public MemoryLedger(long budget) {
        this.budget = budget;
    }

    public long peak() {
        return peak;
    }

    /** Books memory that is about to be allocated, or throws {@link StoreFull}. */
    void claim(long bytes) {
        if (bytes > budget - held) {
            throw new StoreFull(StoreFull.Limit.MEMORY_BUDGET);
        }
        long reserve = Runtime.getRuntime().maxMemory() / HEAP_SHARE_KEPT_FREE;
        if (freeHeap() < bytes + reserve) {
            System.gc();
            // Asking for more room after a collection than before keeps collections far apart.
            if (freeHeap() < bytes + reserve + reserve / 2) {
                throw new StoreFull(StoreFull.Limit.HEAP);
            }
        }
        held += bytes;
        peak = Math.max(peak, held);
    }

    void release(long bytes) {
        held -= bytes;
    }

    private static long freeHeap() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }
}
