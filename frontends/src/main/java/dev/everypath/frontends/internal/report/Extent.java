package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Verdict;

/** How far the search behind one verdict came: a formula's own, or else the one that the other properties share. */
public record Extent(Counters counters, boolean isComplete) {
    public static Extent of(Verdict verdict, Report report) {
        if (verdict.temporal().isPresent()) {
            TemporalFacts own = verdict.temporal().get();
            return new Extent(own.counters(), own.isComplete());
        } else if (verdict.status() == Status.NOT_EXECUTED) {
            return new Extent(new Counters(0, 0, 0, 0, 0), false);
        }
        return new Extent(report.search().counters(), report.search().sawEveryState());
    }
}
