package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * A smaller space in which the safety search gives the same verdicts.
 *
 * @param space null if the model has a reduction that this check cannot use
 * @param note what was applied, or why it was not
 */
public record Reduction(@Nullable StateSpace space, String note) {}
