package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** Writes one check for a terminal: each violation as soon as it is found, and the summary at the end. */
public final class TextReport {
    private final Explanation explanation = new Explanation(Audience.TERMINAL);
    private final Map<String, Integer> stepsShown = new HashMap<>();
    private final PrintWriter out;
    private final Set<String> witnessesWanted;

    /** Witnesses are good news, so they are shown only for the properties in {@code witnessesWanted}. */
    public TextReport(PrintWriter out, Set<String> witnessesWanted) {
        this.out = out;
        this.witnessesWanted = witnessesWanted;
    }

    /** Shows a violation, unless it has been shown with a run that is no longer. */
    public void violated(Verdict verdict) {
        int steps = verdict.run().map(run -> run.steps().size()).orElse(0);
        Integer shown = stepsShown.get(verdict.id());
        if (shown == null || steps < shown) {
            stepsShown.put(verdict.id(), steps);
            print((shown == null ? "" : "The search has since found a shorter run.\n") + explanation.violation(verdict)
                    + "\n");
        }
    }

    public void finish(Report report) {
        for (Verdict verdict : report.properties()) {
            if (verdict.status() == Status.VIOLATED) {
                violated(verdict);
            }
        }
        explanation.modelError(report).ifPresent(text -> print(text + "\n"));
        for (Verdict verdict : report.properties()) {
            if (verdict.witness().isPresent() && witnessesWanted.contains(verdict.id())) {
                print(explanation.of(verdict, report) + "\n");
            }
        }
        print(explanation.summary(report));
    }

    private void print(String text) {
        out.print(text + "\n");
        out.flush();
    }
}
