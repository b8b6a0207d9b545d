package dev.everypath.engine.internal.ir.reduce;

/**
 * A location from which a process may be able to move ahead of all others.
 *
 * @param isPrivate whether it is in every state, so that no {@link Independence} need be tested
 * @param merges whether it is likely to have one move, and so is worth trying as part of the move before
 * @param isOnCycle whether the process can come back here by way of candidates alone
 * @param endsLap true of at least one location on every such cycle
 */
public record Candidate(boolean isPrivate, boolean merges, boolean isOnCycle, boolean endsLap) {}
