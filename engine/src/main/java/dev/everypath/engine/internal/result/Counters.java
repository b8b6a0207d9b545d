package dev.everypath.engine.internal.result;

/**
 * How far a search has come.
 *
 * @param depth the number of transitions to the deepest state expanded
 * @param memoryBytes what the search's own tables hold
 */
public record Counters(long states, long transitions, long depth, long millis, long memoryBytes) {}
