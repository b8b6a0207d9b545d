package dev.everypath.engine.internal.parallel;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lets tests hold a search on several workers against the same on one. */
public final class Sharing {
    /** How many random models each such test tries. */
    public static final int MODELS = Integer.getInteger("everypath.shared", 150);

    private static final String SWITCH = "everypath.share";

    private Sharing() {}

    /** Runs a check so that even two waiting states are shared out. */
    public static Report eagerly(int workers, SearchOptions options, Function<SearchOptions, Report> check) {
        System.setProperty(SWITCH, "eagerly");
        try {
            return check.apply(new SearchOptions(
                    options.order(),
                    options.budget(),
                    options.sweep(),
                    options.failFast(),
                    workers,
                    options.reduce(),
                    options.fairness(),
                    options.satisfying()));
        } finally {
            System.clearProperty(SWITCH);
        }
    }

    /**
     * All that a report says, except for time, memory and workers. A search that stops early may also warn of a value that
     * was truncated in a state that a worker had gone on to, which is reachable all the same.
     */
    public static List<String> findings(Report report) {
        Counters counters = report.search().counters();
        List<String> findings = new ArrayList<>(List.of(
                report.search().stopText(),
                counters.states() + " states, " + counters.transitions() + " transitions, depth " + counters.depth(),
                "firings " + report.firings().counts(),
                "warnings "
                        + report.warnings().stream()
                                .filter(warning -> report.isComplete() || !warning.contains("was truncated"))
                                .toList(),
                "model error " + report.modelError().map(Sharing::text)));
        for (Verdict verdict : report.properties()) {
            findings.add(verdict + " " + verdict.reason() + " " + verdict.value() + " "
                    + verdict.run().map(Sharing::text));
        }
        return findings;
    }

    private static String text(Trace run) {
        return run.initialState() + " " + run + " " + run.finalState() + (run.isShortest() ? " shortest" : "");
    }
}
