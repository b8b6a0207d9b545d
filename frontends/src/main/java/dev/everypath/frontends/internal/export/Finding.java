package dev.everypath.frontends.internal.export;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.frontends.internal.report.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What a CI report says of one property, or of a check as a whole.
 *
 * @param headline one line
 * @param account all that the text report would say
 * @param goal null if this is about the whole check
 */
record Finding(
        String id,
        Status status,
        String headline,
        String account,
        @Nullable Goal goal,
        @Nullable Trace run) {
    private static final String WHOLE_MODEL = "(model)";

    /** One for each property. A check that no verdict shows to have gone wrong gets one of its own. */
    static List<Finding> of(Report report) {
        Explanation explanation = new Explanation(Audience.TERMINAL);
        List<Finding> findings = new ArrayList<>();
        if (report.search().stop() == Stop.INVALID_MODEL || report.modelError().isPresent()) {
            String account = explanation
                    .modelError(report)
                    .orElse("The model is invalid: " + report.search().stopText() + ".");
            findings.add(of(
                    WHOLE_MODEL,
                    Status.INVALID_MODEL,
                    account,
                    null,
                    report.modelError().orElse(null)));
        } else if (report.properties().isEmpty()) {
            findings.add(of(WHOLE_MODEL, Status.NOT_EXECUTED, "No property was checked.", null, null));
        }
        for (Verdict verdict : report.properties()) {
            findings.add(
                    verdict.status() == Status.INVALID_MODEL
                            ? of(
                                    verdict.id(),
                                    verdict.status(),
                                    Printable.line(
                                            "Property '" + verdict.id() + "' has no verdict, as the model is invalid."),
                                    verdict.goal(),
                                    null)
                            : of(
                                    verdict.id(),
                                    verdict.status(),
                                    explanation.of(verdict, report),
                                    verdict.goal(),
                                    verdict.run().orElse(null)));
        }
        return findings;
    }

    static Report reportOf(Exhibit exhibit) {
        return Objects.requireNonNull(exhibit.report(), "only a check has verdicts");
    }

    private static Finding of(String id, Status status, String account, @Nullable Goal goal, @Nullable Trace run) {
        List<String> lines = account.lines().toList();
        Fault fault = run == null ? null : run.fault();
        // Without a run, the lines after the first say how far the search came and why it stopped.
        String headline = run == null
                ? String.join(" ", lines)
                : lines.get(0).replaceFirst(":$", fault == null ? "." : ": ") + (fault == null ? "" : fault.message());
        return new Finding(id, status, Markup.line(headline), account, goal, run);
    }
}
