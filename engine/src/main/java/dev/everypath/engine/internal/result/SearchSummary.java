package dev.everypath.engine.internal.result;

/**
 * How a search was run, and how it ended.
 *
 * @param options what was asked for
 * @param stopText the stop in words, with its figures
 * @param sawEveryState whether the safety search was complete, whatever became of the temporal goals after it
 * @param workers how many threads really searched
 * @param reduced whether fewer states were stored than are reachable, by a reduction
 * @param reductionNote which reductions were applied, or why none was
 */
public record SearchSummary(
        SearchOptions options,
        Stop stop,
        String stopText,
        Counters counters,
        boolean sawEveryState,
        int stateBytes,
        int workers,
        boolean reduced,
        String reductionNote) {}
