package dev.everypath.engine.internal.result;

/**
 * What became of reductions in one check.
 *
 * @param note which were applied, or why none was
 */
public record ReductionSummary(Outcome outcome, String note) {
    /** A reader is told of the first two. */
    public enum Outcome {
        APPLIED,

        /** The model has reductions, but they do not suit this check. */
        REFUSED,

        /** None was asked for, the model has none, or a warning explains. */
        ABSENT
    }
}
