package dev.everypath.frontends.internal.formula;

/** How a formula groups where it has no parentheses, and tools disagree. */
public enum Grouping {
    /** Chains of {@code U} or {@code ->} group to the right, and {@code !x == 1} is {@code !(x == 1)}. */
    COMMON,
    /** As in an {@code ltl} block: chains group to the left, and {@code !x == 1} is {@code (!x) == 1}. */
    SPIN
}
