package dev.everypath.engine.internal.store;

/**
 * Stops work short of a full heap. A real {@link OutOfMemoryError} comes only after many futile collections, and can
 * strike any thread of the application.
 */
public final class Heap {
    private static final int SHARE_KEPT_FREE = 12;
    private static final int ITEMS_BETWEEN_LOOKS = 2048;

    private Heap() {}

    /**
     * For work that keeps many small objects, to call with their running count. It may take half of what the tables
     * leave free; the rest is for the report.
     */
    public static void keepRoom(long items) {
        if (items % ITEMS_BETWEEN_LOOKS == ITEMS_BETWEEN_LOOKS - 1 && !hasRoom(0, reserve() / 2)) {
            throw new OutOfMemoryError("the heap is nearly full");
        }
    }

    static boolean hasRoomForTable(long bytes) {
        return hasRoom(bytes, reserve());
    }

    private static boolean hasRoom(long bytes, long reserve) {
        if (free() >= bytes + reserve) {
            return true;
        }
        System.gc();
        // Asking for more room after a collection than before keeps collections far apart.
        return free() >= bytes + reserve + reserve / 2;
    }

    private static long reserve() {
        return Runtime.getRuntime().maxMemory() / SHARE_KEPT_FREE;
    }

    private static long free() {
        Runtime runtime = Runtime.getRuntime();
        return runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory();
    }
}
