package dev.everypath.engine.internal.simulate;

import java.util.List;
import java.util.OptionalLong;

/**
 * How to walk: first by the guide's names and then, if there is a seed, at random.
 *
 * @param steps at most {@link #MOST_STEPS}
 */
public record Plan(List<String> guide, OptionalLong seed, int steps) {
    public static final int MOST_STEPS = 100_000;
}
