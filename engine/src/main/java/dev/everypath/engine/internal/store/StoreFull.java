package dev.everypath.engine.internal.store;

/** A store may not grow any further. What it holds is still whole. */
public final class StoreFull extends RuntimeException {
    /** Which limit was met. */
    public enum Limit {
        STATE_BUDGET,
        MEMORY_BUDGET,
        HEAP
    }

    private final Limit limit;

    StoreFull(Limit limit) {
        super(null, null, false, false);
        this.limit = limit;
    }

    public Limit limit() {
        return limit;
    }
}
