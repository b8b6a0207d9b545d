package dev.everypath.dsl.internal.bytecode;

/**
 * What a method can do as a whole. This is a record so that the JIT folds a constant one away.
 *
 * @param writes it can change the state or a constant
 * @param writesWhenDisabled it can do so and then return {@code false}
 * @param movesArrays it can put another array in a field or a row
 * @param writesConstants it can change a constant, or something that one holds
 */
public record Effects(boolean writes, boolean writesWhenDisabled, boolean movesArrays, boolean writesConstants) {}
