package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * A smaller space in which one search gives the same verdicts.
 *
 * @param space null if the model has a reduction that this search cannot use
 * @param note what was applied, or why it was not
 * @param isWarning whether the model counts on a reduction that it does not get
 */
public record Reduction(@Nullable StateSpace space, String note, boolean isWarning) {
    public Reduction(@Nullable StateSpace space, String note) {
        this(space, note, false);
    }
}
