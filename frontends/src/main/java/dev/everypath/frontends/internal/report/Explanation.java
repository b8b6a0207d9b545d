package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The paragraphs that reports for people are made of. None ends in a line break. */
public record Explanation(Audience audience) {
    private static final int LONGEST_CONDITION = 200;
    private static final int WIDEST_ID = 70;

    /** All there is to say about one verdict, with its run or with advice. */
    public String of(Verdict verdict, Report report) {
        String subject = subject(verdict.goal());
        String reason = verdict.reason().orElse("");
        return switch (verdict.status()) {
            case VIOLATED -> violation(verdict);
            case INVALID_MODEL -> modelError(report).orElse(reason);
            case NOT_EXECUTED -> paragraph(List.of(subject + " was not checked: " + reason + "."));
            case INCONCLUSIVE -> paragraph(List.of(subject + " is inconclusive.")) + "\n" + search(report);
            case VERIFIED ->
                verdict.run()
                        .map(run -> withRun(subject + " is reached", run, List.of()))
                        .orElseGet(() -> paragraph(List.of(subject + " is verified.")));
        };
    }

    /** A violated property, with the run that shows it. */
    public String violation(Verdict verdict) {
        Goal goal = verdict.goal();
        if (verdict.run().isEmpty()) {
            return paragraph(List.of(subject(goal) + " is never reached: no reachable state satisfies it."));
        }
        Trace run = verdict.run().get();
        return withRun(
                failure(goal),
                run,
                goal.kind() == Goal.Kind.DEADLOCK ? RunText.stuck(run, audience) : RunText.cause(run, audience));
    }

    /** The start of the sentence that says that this goal is violated. */
    static String failure(Goal goal) {
        return switch (goal.kind()) {
            case DEADLOCK -> "Deadlock";
            case ASSERT -> "An assertion fails";
            case TRACE -> "A channel operation breaks the model's trace assertion";
            default -> subject(goal) + " fails";
        };
    }

    /** How the model itself failed, if it did. */
    public Optional<String> modelError(Report report) {
        return report.modelError()
                .map(run -> withRun("The model is invalid: it fails", run, RunText.cause(run, audience)));
    }

    /** The model's name, a line for each property, and how the search went. */
    public String summary(Report report) {
        List<List<String>> rows = new ArrayList<>();
        for (Verdict verdict : report.properties()) {
            rows.add(List.of(Printable.line(verdict.id()), verdict.status().toString(), detail(verdict)));
        }
        List<String> lines = new ArrayList<>(List.of(Printable.line(report.modelName())));
        lines.addAll(Wording.table(rows, WIDEST_ID));
        if (!report.measures().isEmpty()) {
            StringJoiner measures = new StringJoiner(", ", "  ", "");
            report.measures().forEach((id, value) -> measures.add(id + " = " + Wording.number(value)));
            lines.add(measures.toString());
        }
        report.warnings().forEach(warning -> lines.add("Warning: " + warning));
        return paragraph(lines) + "\n" + search(report);
    }

    /** The figures of a search on one line. */
    public static String counters(Counters counters) {
        return Wording.count(counters.states(), "state") + ", " + Wording.count(counters.transitions(), "transition")
                + ", depth " + Wording.number(counters.depth()) + ", " + Wording.seconds(counters.millis());
    }

    private String search(Report report) {
        SearchSummary search = report.search();
        if (search.stop() == Stop.ALL_DECIDED) {
            return "The search stopped with nothing left to decide: " + counters(search.counters()) + ".";
        } else if (search.stop() == Stop.NOT_EXECUTED) {
            return "No search was run.";
        }
        List<String> lines = new ArrayList<>();
        lines.add((report.isComplete() ? "Complete search: " : "Partial search: ") + counters(search.counters()) + ".");
        if (!report.isComplete()) {
            lines.add("Stopped: " + search.stopText() + ".");
            lines.add(audience.advice(search));
        }
        return paragraph(lines).stripTrailing();
    }

    private static String detail(Verdict verdict) {
        if (verdict.value().isPresent()) {
            return "at most " + Wording.number(verdict.value().getAsLong());
        }
        return switch (verdict.status()) {
            case VERIFIED -> verdict.run().map(run -> "reached " + when(run)).orElse("");
            case VIOLATED -> verdict.run().map(Explanation::when).orElse("never reached");
            case NOT_EXECUTED -> verdict.reason().orElse("");
            case INCONCLUSIVE, INVALID_MODEL -> "";
        };
    }

    private String withRun(String event, Trace run, List<String> ending) {
        List<String> lines = new ArrayList<>();
        lines.add(event + " " + when(run) + ":");
        lines.addAll(RunText.lines(run, audience));
        lines.addAll(ending);
        return paragraph(lines);
    }

    private static String when(Trace run) {
        if (run.steps().isEmpty()) {
            return "at the start";
        }
        return "after " + Wording.count(run.steps().size(), "step")
                + (run.isShortest() ? " (a shortest run)" : " (a shorter run may exist)");
    }

    private static String subject(Goal goal) {
        String noun = switch (goal.kind()) {
            case INVARIANT -> "Invariant";
            case REACH -> "Condition";
            default -> "Property";
        };
        boolean textAddsNothing = goal.text().isEmpty() || goal.text().equals(goal.id());
        return Printable.line(noun + " '" + goal.id() + "'"
                + (textAddsNothing ? "" : " (" + Wording.shorten(goal.text(), LONGEST_CONDITION) + ")"));
    }

    private static String paragraph(List<String> lines) {
        return Printable.lines(String.join("\n", lines));
    }
}
