package dev.everypath.engine;

import java.util.Map;
import java.util.Optional;

/**
 * One step of a {@link Run}. Not for implementing: methods will be added.
 *
 * @since 0.1
 */
public interface Step {
    /** What was done: an action with its arguments, such as {@code prepare(2)}, a transition or a statement. */
    String action();

    /** Where the action is written, such as {@code TwoPhaseCommit.java:41}, if that is known. */
    Optional<String> source();

    /** The new value of each variable that the step changed, as it is printed. */
    Map<String, String> changedValues();
}
