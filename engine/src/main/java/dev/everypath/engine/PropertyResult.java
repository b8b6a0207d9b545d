package dev.everypath.engine;

import java.util.Optional;
import java.util.OptionalLong;

/**
 * The verdict on one property. Not for implementing: methods will be added.
 *
 * @since 0.1
 */
public interface PropertyResult {
    /** The property's name, such as {@code deadlock} or the name of an invariant's method. */
    String id();

    /** Whether the property holds. */
    Status status();

    /** How much of the model stands behind the status. */
    Evidence evidence();

    /** Why the property is inconclusive, invalid or not executed; or what failed, for an assertion. */
    Optional<String> reason();

    /** The run that violates the property or, for an invalid model, that leads to the model's failure. */
    Optional<? extends Run> counterexample();

    /** The run to a state that satisfies a reachability property, or one that shows why a CTL formula holds. */
    Optional<? extends Run> witness();

    /** The largest value reached, for a verified place bound. */
    OptionalLong value();
}
