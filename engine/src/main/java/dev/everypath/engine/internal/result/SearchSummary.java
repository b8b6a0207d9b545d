package dev.everypath.engine.internal.result;

/**
 * How a search was run, and how it ended.
 *
 * @param options what was asked for
 * @param stopText the stop in words, with its figures
 * @param sawEveryState whether the safety search was complete, whatever became of the temporal goals after it
 * @param workers how many threads really searched
 */
public record SearchSummary(
        SearchOptions options,
        Stop stop,
        String stopText,
        Counters counters,
        boolean sawEveryState,
        int stateBytes,
        int workers,
        ReductionSummary reduction) {
    /** Whether a reduction was applied, so that the counts may be below the model's own. */
    public boolean reduced() {
        return reduction.outcome() == ReductionSummary.Outcome.APPLIED;
    }

    public String reductionNote() {
        return reduction.note();
    }
}
