package dev.everypath.frontends.internal.page;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.ReductionSummary;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A report as the page shows it.
 *
 * @param search how the search went, in sentences
 * @param idleIsFinal whether the search has shown that an action which did not fire never does
 * @param levelsNote what the levels are of, or why there are none
 */
record CheckData(
        String headline,
        Tone tone,
        Counters counters,
        List<String> search,
        List<VerdictData> verdicts,
        List<Firing> coverage,
        boolean idleIsFinal,
        Levels levels,
        String levelsNote) {
    record Firing(String name, String place, long count) {
        static Firing of(Coverage.Count count) {
            StepLabel action = count.action();
            Origin origin = action.origin();
            return new Firing(
                    (action.process() + " " + action.command()).strip(),
                    origin == null || action.process().isEmpty() ? "" : Source.fileName(origin.fileAndLine()),
                    count.firings());
        }
    }

    static CheckData of(Report report, List<Exhibit.Shown> runs, Audience audience) {
        Set<String> shown = runs.stream()
                .flatMap(run -> Stream.ofNullable(run.goal()))
                .map(Goal::id)
                .collect(Collectors.toSet());
        boolean isInvalid = report.search().stop() == Stop.INVALID_MODEL;
        boolean isBad = isInvalid || count(report, Status.VIOLATED) > 0;
        return new CheckData(
                isInvalid ? "The model is invalid" : headline(report),
                report.isVerified() ? Tone.GOOD : isBad ? Tone.BAD : Tone.UNSURE,
                report.search().counters(),
                search(report, audience),
                report.properties().stream()
                        .map(verdict -> VerdictData.of(verdict, shown.contains(verdict.id()), audience))
                        .toList(),
                report.firings().counts().stream().map(Firing::of).toList(),
                report.firings().warning().filter(report.warnings()::contains).isPresent(),
                report.levels(),
                levelsNote(report));
    }

    private static String headline(Report report) {
        int all = report.properties().size();
        long violated = count(report, Status.VIOLATED);
        long undecided = all - violated - count(report, Status.VERIFIED);
        if (all == 0) {
            return "No property was checked";
        } else if (violated > 0) {
            return share(violated, all) + " violated" + (undecided > 0 ? ", " + undecided + " undecided" : "");
        }
        return undecided > 0 ? "Inconclusive: " + share(undecided, all) + " undecided" : share(all, all) + " verified";
    }

    private static String share(long some, int all) {
        return some + " of " + all + (all == 1 ? " property" : " properties");
    }

    private static long count(Report report, Status status) {
        return report.properties().stream()
                .filter(verdict -> verdict.status() == status)
                .count();
    }

    private static List<String> search(Report report, Audience audience) {
        SearchSummary search = report.search();
        List<String> sentences = new ArrayList<>();
        sentences.add(
                switch (search.stop()) {
                    case COMPLETE -> "Complete search.";
                    case ALL_DECIDED -> "The search stopped with nothing left to decide.";
                    case NOT_EXECUTED -> "No search was run.";
                    case APPROXIMATE ->
                        "Approximate search, with seed "
                                + search.options().hashing().firstSeed() + ".";
                    default -> "Partial search. Stopped: " + search.stopText() + ".";
                });
        sentences.addAll(new Captions(audience).advice(search));
        if (search.reduction().outcome() != ReductionSummary.Outcome.ABSENT) {
            sentences.add((search.reduced() ? "Reduced by " : "Not reduced, as ") + search.reductionNote() + ".");
        }
        if (search.options().fairness() != Strength.NONE) {
            sentences.add("Under " + search.options().fairness() + " fairness.");
        }
        report.measures().forEach((id, value) -> sentences.add(id + " = " + Wording.number(value) + "."));
        return sentences;
    }

    private static String levelsNote(Report report) {
        SearchSummary search = report.search();
        if (report.levels().count() > 0) {
            String extent =
                    search.sawEveryState() ? "" : "These are the depths that were stored in full; there may be more. ";
            return extent + (search.reduced() ? "A reduction can leave states out and join steps." : "");
        } else if (search.options().hashing().isApproximate()) {
            return "A search that keeps only hashes does not count states by depth.";
        } else if (search.options().order() == SearchOrder.DFS) {
            return "A depth-first search does not count states by depth.";
        }
        return "Only the search for deadlocks, assertions, invariants and reachability counts states by depth, "
                + "and here it counted none.";
    }
}
