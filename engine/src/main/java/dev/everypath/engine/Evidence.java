package dev.everypath.engine;

import java.util.Locale;

/**
 * How much of the model stands behind a verdict.
 *
 * @since 0.1
 */
public enum Evidence {
    /** A complete search, or a run that was replayed. */
    EXHAUSTIVE,
    /** A search cut by a state budget, a depth budget or the model's own bounds. */
    BOUNDED,
    /** Nothing that can be stated: time or memory ran out, or the model failed. */
    UNKNOWN,
    /** A search that kept only hashes of states, and so may have missed some. The reason says how likely that is. */
    APPROXIMATE;

    /** The spelling in reports, such as {@code bounded}. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
