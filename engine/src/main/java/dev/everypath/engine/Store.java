package dev.everypath.engine;

/**
 * How a search remembers the states that it has seen. Only the exact store can verify. The others need far less memory
 * and find real violations, but may miss states, and leave every other property inconclusive.
 *
 * @since 0.1
 */
public enum Store {
    /** Whole states. */
    EXACT,
    /** A 64-bit hash of each state. It very seldom misses one. */
    FINGERPRINT,
    /** A few bits for each state, in a table that takes half of the memory. It misses more as the table fills. */
    BITSTATE
}
