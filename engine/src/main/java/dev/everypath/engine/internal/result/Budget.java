package dev.everypath.engine.internal.result;

/**
 * Limits on a search; each is {@link #UNLIMITED} or the limit itself.
 *
 * @param states at most this many states are stored
 * @param depth deeper states are stored and checked, but not expanded
 * @param memoryBytes bounds the search's own tables; the heap bounds them too
 */
public record Budget(long states, long depth, long millis, long memoryBytes) {
    public static final long UNLIMITED = Long.MAX_VALUE;
    public static final Budget NONE = new Budget(UNLIMITED, UNLIMITED, UNLIMITED, UNLIMITED);
}
