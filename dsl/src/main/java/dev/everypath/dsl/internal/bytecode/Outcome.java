package dev.everypath.dsl.internal.bytecode;

/**
 * What a call does, as its caller needs to know it.
 *
 * @param writes it can write the state
 * @param writesBeforeFalse it can do so and then return something that is not known to be {@code true}
 */
record Outcome(Operand result, boolean writes, boolean writesBeforeFalse) {}
