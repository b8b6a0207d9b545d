package dev.everypath.engine;

import java.util.List;
import java.util.Map;

/**
 * The outcome of one check. Not for implementing: methods will be added.
 *
 * @since 0.1
 */
public interface Result {
    /** The name of the model that was checked. */
    String modelName();

    /** One verdict for each property that was checked, in the model's order. */
    List<? extends PropertyResult> properties();

    /**
     * The verdict on one property.
     *
     * @throws IllegalArgumentException if no such property was checked; the message lists those that were
     */
    PropertyResult property(String id);

    /** Whether every property is verified, and the model did not fail on the way. */
    boolean isVerified();

    /** Whether the search visited every reachable state. One that has decided every property may stop before that. */
    boolean isComplete();

    /** The number of distinct states stored, the initial ones included. Under a reduction, those of the smaller graph. */
    long states();

    /** The number of steps taken, those that led to a known state included. */
    long transitions();

    /**
     * How often each action fired, by name and in the model's order, over all the states that were expanded. For a net
     * these are its transitions, and for processes their statements. After a complete search, a zero is also a warning.
     */
    Map<String, Long> coverage();

    /** What the user should know, although it changes no verdict. */
    List<String> warnings();
}
