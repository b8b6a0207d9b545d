package dev.everypath.engine.internal.result;

import java.util.List;

/**
 * How many states a breadth-first search found at each depth that it had stored in full.
 *
 * @param count how many depths those are, from 0 on
 * @param stride how many depths make a band; the last band may have fewer
 * @param bands the number of states in each band
 */
public record Levels(long count, long stride, List<Long> bands) {
    public static final Levels NONE = new Levels(0, 1, List.of());
}
