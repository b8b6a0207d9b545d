package dev.everypath.frontends.internal.report;

import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;

/** The paragraphs that reports for people are made of. None ends in a line break. */
public record Explanation(Audience audience) {
    private static final int LONGEST_CONDITION = 200;
    private static final int LINE_LENGTH = 110;
    private static final int WIDEST_ID = 70;
    static final String MODEL_FAILS = "The model is invalid: it fails";

    /** All there is to say about one verdict, with its run or with advice. */
    public String of(Verdict verdict, Report report) {
        String subject = subject(verdict.goal());
        String reason = verdict.reason().orElse("");
        return switch (verdict.status()) {
            case VIOLATED -> violation(verdict);
            case INVALID_MODEL -> modelError(report).orElse(reason);
            case NOT_EXECUTED -> paragraph(List.of(subject + " was not checked: " + reason + "."));
            case INCONCLUSIVE ->
                paragraph(List.of(subject + " is inconclusive"
                                + (reason.equals(report.search().stopText()) ? "." : ": " + reason + ".")))
                        + "\n" + search(report);
            case VERIFIED ->
                verdict.run()
                        .map(run -> withRun(success(verdict.goal()), run, List.of()))
                        .orElseGet(() -> paragraph(List.of(subject + " is verified.")));
        };
    }

    /** A violated property, with the run that shows it. */
    public String violation(Verdict verdict) {
        Goal goal = verdict.goal();
        if (verdict.run().isEmpty()) {
            String why = verdict.temporal()
                    .map(facts -> " fails: " + facts.witnessNote() + ".")
                    .orElse(" is never reached: no reachable state satisfies it.");
            return paragraph(List.of(subject(goal) + why));
        }
        Trace run = verdict.run().get();
        return withRun(
                failure(goal),
                run,
                goal.kind() == Goal.Kind.DEADLOCK ? RunText.stuck(run, audience) : RunText.cause(run, audience));
    }

    /** The first state, the steps and the last state. */
    public String steps(Trace run) {
        return paragraph(RunText.lines(run, audience));
    }

    /** One sentence on what the run of a verdict shows. */
    static String headline(Verdict verdict, Trace run) {
        return (verdict.status() == Status.VIOLATED ? failure(verdict.goal()) : success(verdict.goal())) + " "
                + when(run) + ".";
    }

    /** One sentence on the run into a model's failure. */
    static String headline(Trace run) {
        return MODEL_FAILS + " " + when(run) + ".";
    }

    private static String success(Goal goal) {
        return subject(goal) + (goal.kind() == Goal.Kind.CTL ? " holds, as is seen" : " is reached");
    }

    /** The start of the sentence that says that this goal is violated. */
    static String failure(Goal goal) {
        return switch (goal.kind()) {
            case DEADLOCK -> "Deadlock";
            case ASSERT -> "An assertion fails";
            case TRACE -> "A channel operation breaks the model's trace assertion";
            default ->
                goal.temporal() instanceof Temporal.Claim claim ? failure(claim, goal) : subject(goal) + " fails";
        };
    }

    private static String failure(Temporal.Claim claim, Goal goal) {
        return switch (claim.kind()) {
            case NEVER_CLAIM ->
                Printable.line(
                        "The never claim" + (goal.id().equals("never") ? "" : " '" + goal.id() + "'") + " is matched");
            case ACCEPT_LABELS -> "An accept label is passed for ever";
            case NON_PROGRESS -> "No progress is made";
        };
    }

    /** How the model itself failed, if it did. */
    public Optional<String> modelError(Report report) {
        return report.modelError().map(run -> withRun(MODEL_FAILS, run, RunText.cause(run, audience)));
    }

    /** The model's name, a line for each property, and how the search went. */
    public String summary(Report report) {
        List<List<String>> rows = new ArrayList<>();
        for (Verdict verdict : report.properties()) {
            rows.add(List.of(
                    Printable.line(verdict.id()), verdict.status().toString(), detail(verdict, report.search())));
        }
        List<String> lines = new ArrayList<>(List.of(Printable.line(report.modelName())));
        lines.addAll(Wording.table(rows, WIDEST_ID));
        if (!report.measures().isEmpty()) {
            StringJoiner measures = new StringJoiner(", ", "  ", "");
            report.measures().forEach((id, value) -> measures.add(id + " = " + Wording.number(value)));
            lines.add(measures.toString());
        }
        report.properties().forEach(verdict -> lines.addAll(satisfying(verdict)));
        report.warnings().forEach(warning -> lines.add("Warning: " + warning));
        String reduction = switch (report.search().reduction().outcome()) {
            case APPLIED -> Printable.line("Reduced by " + report.search().reductionNote() + ".") + "\n";
            case REFUSED -> Printable.line("Not reduced, as " + report.search().reductionNote() + ".") + "\n";
            case ABSENT -> "";
        };
        return paragraph(lines) + "\n" + reduction + search(report);
    }

    /** The figures of a search on one line. */
    public static String counters(Counters counters) {
        return Wording.count(counters.states(), "state") + ", " + Wording.count(counters.transitions(), "transition")
                + ", depth " + Wording.number(counters.depth()) + ", " + Wording.seconds(counters.millis());
    }

    private static List<String> satisfying(Verdict verdict) {
        List<String> names = verdict.temporal().map(TemporalFacts::satisfying).orElse(null);
        if (names == null) {
            return List.of();
        }
        String heading = Printable.line("'" + verdict.id() + "' holds in " + Wording.count(names.size(), "state"));
        List<String> lines = new ArrayList<>(List.of(heading + (names.isEmpty() ? "." : ":")));
        Wording.fill(names, ",", LINE_LENGTH).forEach(line -> lines.add("  " + Printable.line(line)));
        return lines;
    }

    private String search(Report report) {
        SearchSummary search = report.search();
        String figures = method(search.options().hashing()) + ": " + counters(search.counters()) + ".";
        if (search.stop() == Stop.ALL_DECIDED) {
            return "The search stopped with nothing left to decide" + figures;
        } else if (search.stop() == Stop.APPROXIMATE) {
            return "Approximate search" + figures + "\n" + audience.advice(search);
        } else if (search.stop() == Stop.NOT_EXECUTED) {
            return "No search was run.";
        }
        List<String> lines = new ArrayList<>();
        lines.add((report.isComplete() ? "Complete search" : "Partial search") + figures);
        if (!report.isComplete()) {
            lines.add("Stopped: " + search.stopText() + ".");
            lines.add(audience.advice(search));
        }
        return paragraph(lines).stripTrailing();
    }

    /** What it takes to repeat an approximate search. */
    private static String method(Hashing hashing) {
        if (!hashing.isApproximate()) {
            return "";
        }
        String kind = hashing.isSwarm()
                ? "swarm of " + Wording.number(hashing.swarm())
                : JsonOutput.spelling(hashing.store()) + " store";
        return " (" + kind + ", seed " + hashing.firstSeed() + (hashing.swarm() > 1 ? ", counts summed)" : ")");
    }

    private static String detail(Verdict verdict, SearchSummary search) {
        if (verdict.value().isPresent()) {
            return "at most " + Wording.number(verdict.value().getAsLong());
        }
        boolean isReach = verdict.goal().kind() == Goal.Kind.REACH;
        return switch (verdict.status()) {
            case VERIFIED ->
                verdict.run()
                        .filter(run -> isReach)
                        .map(run -> "reached " + when(run))
                        .orElse("");
            case VIOLATED -> verdict.run().map(Explanation::when).orElse(isReach ? "never reached" : "");
            case NOT_EXECUTED -> verdict.reason().orElse("");
            case INCONCLUSIVE ->
                verdict.reason()
                        .filter(reason -> !reason.equals(search.stopText()))
                        .orElse("");
            case INVALID_MODEL -> "";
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
        Trace.Loop loop = run.loop();
        if (loop != null) {
            return LoopText.when(run, loop);
        } else if (run.steps().isEmpty()) {
            return "at the start";
        }
        long leftOut = run.stepsLeftOut();
        return "after " + Wording.count(run.length(), "step")
                + (leftOut == 0 ? "" : ", " + Wording.number(leftOut) + " of them left out")
                + (run.isShortest() ? " (a shortest run)" : " (a shorter run may exist)");
    }

    static String subject(Goal goal) {
        String noun = switch (goal.kind()) {
            case INVARIANT -> "Invariant";
            case REACH -> "Condition";
            default -> "Property";
        };
        boolean textAddsNothing = goal.text().isEmpty() || goal.text().equals(goal.id());
        return Printable.line(noun + " '" + goal.id() + "'"
                + (textAddsNothing ? "" : " " + parenthesised(Wording.shorten(goal.text(), LONGEST_CONDITION))));
    }

    private static String parenthesised(String text) {
        int depth = 0;
        for (int i = 0; i < text.length() - 1; i++) {
            depth += text.charAt(i) == '(' ? 1 : text.charAt(i) == ')' ? -1 : 0;
            if (depth <= 0) {
                break;
            }
        }
        return depth == 1 && text.endsWith(")") ? text : "(" + text + ")";
    }

    private static String paragraph(List<String> lines) {
        return Printable.lines(String.join("\n", lines));
    }
}
