package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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

    /** Shows a violation, and again if a shorter run to it has been found. */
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

    public void coverage(Report report) {
        List<Coverage.Count> counts = report.firings().counts();
        int width = counts.stream()
                .mapToInt(count -> Wording.number(count.firings()).length())
                .max()
                .orElse(0);
        List<String> lines = new ArrayList<>(List.of(counts.isEmpty() ? "This model names no actions." : "Fired:"));
        for (Coverage.Count count : counts) {
            lines.add("  " + Wording.padLeft(Wording.number(count.firings()), width) + "  "
                    + Printable.line(count.name()));
        }
        print("\n" + String.join("\n", lines));
    }

    private void print(String text) {
        out.print(text + "\n");
        out.flush();
    }
}
