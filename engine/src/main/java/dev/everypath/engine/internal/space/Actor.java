package dev.everypath.engine.internal.space;

/**
 * One that fairness can be owed to, as it takes part in a move: a process, a transition, an action with its arguments,
 * or a group of actions. It is enabled in a state if it takes an active part in some move that has a target.
 *
 * @param number who it is, on both paths and throughout one check; numbers are small and start at 0
 * @param isPassive whether the move only happens to it, as to the receiver in a rendezvous
 */
public record Actor(int number, String name, boolean isPassive) {}
