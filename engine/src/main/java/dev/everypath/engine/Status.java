package dev.everypath.engine;

import java.util.Locale;

/**
 * The verdict on one property.
 *
 * @since 0.1
 */
public enum Status {
    /** The property holds: a complete, exact search says so, or a witness does. */
    VERIFIED,
    /** The property does not hold. */
    VIOLATED,
    /** The search could not tell; {@link PropertyResult#reason()} says why. */
    INCONCLUSIVE,
    /** The model itself failed while it ran, for example by leaving a declared range. */
    INVALID_MODEL,
    /** The property was not checked; {@link PropertyResult#reason()} says why. */
    NOT_EXECUTED;

    /** The spelling in reports, such as {@code invalid-model}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
