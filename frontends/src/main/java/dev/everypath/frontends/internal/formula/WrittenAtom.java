package dev.everypath.frontends.internal.formula;

/**
 * A condition on one state, as it stands in a formula.
 *
 * @param at where it is first used: an offset into the formula, in code points from 0
 */
public record WrittenAtom(String text, int at) {}
