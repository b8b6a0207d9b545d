package dev.everypath.engine;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;

/**
 * A path from an initial state, replayed on the model. Not for implementing: methods will be added.
 *
 * @since 0.1
 */
public interface Run {
    /** Each variable's value before the first step, as it is printed, in the model's order. */
    Map<String, String> initialState();

    /** The steps in their order; none if an initial state shows it all. */
    List<? extends Step> steps();

    /** Each variable's value after the last step, as it is printed, in the model's order. */
    Map<String, String> finalState();

    /**
     * For a run that never ends, the index in {@link #steps} of the first that repeats for ever. Where the model stops or
     * pauses for ever, that is one step named {@code stutter}, which changes nothing.
     */
    OptionalInt loopStart();

    /** Whether it is known that no run with fewer transitions shows the same. */
    boolean isShortest();
}
