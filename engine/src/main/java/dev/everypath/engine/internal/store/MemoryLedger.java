package dev.everypath.engine.internal.store;

/** Counts what a search's tables hold, and refuses more before the budget or the heap runs out. */
public final class MemoryLedger {
    private final long budget;
    private long held;
    private volatile long peak;

    public MemoryLedger(long budget) {
        this.budget = budget;
    }

    public long peak() {
        return peak;
    }

    /** Books memory that is about to be allocated, or throws {@link StoreFull}. */
    public synchronized void claim(long bytes) {
        if (bytes > budget - held) {
            throw new StoreFull(StoreFull.Limit.MEMORY_BUDGET);
        }
        if (!Heap.hasRoomForTable(bytes)) {
            throw new StoreFull(StoreFull.Limit.HEAP);
        }
        held += bytes;
        peak = Math.max(peak, held);
    }

    public synchronized void release(long bytes) {
        held -= bytes;
    }
}
