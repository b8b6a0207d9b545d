package dev.everypath.dsl;

/**
 * What a run owes to an action or a process. Temporal formulas speak only of the runs that pay it.
 *
 * @since 0.1
 */
public enum Fairness {
    /** Nothing: it may be passed over for ever. */
    NONE,
    /** If it stays enabled for ever, it is taken. */
    WEAK,
    /** If it is enabled again and again, it is taken. */
    STRONG
}
