package dev.everypath.engine;

import java.util.List;
import java.util.Map;

/** A path from an initial state, replayed on the model. Not for implementing: methods will be added. */
public interface Run {
    /** Each variable's value before the first step, as it is printed, in the model's order. */
    Map<String, String> initialState();

    List<? extends Step> steps();

    /** Each variable's value after the last step, as it is printed, in the model's order. */
    Map<String, String> finalState();

    /** Whether it is known that no run with fewer transitions shows the same. */
    boolean isShortest();
}
