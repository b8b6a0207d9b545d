package dev.everypath.engine.internal.ir;

import java.util.List;

/**
 * A whole model: processes that take turns, one edge at a time.
 *
 * @param initialProcesses an index into {@code types} for each process of the initial state, in pid order
 */
public record Program(List<Variable> globals, List<ProcessType> types, List<Integer> initialProcesses) {}
