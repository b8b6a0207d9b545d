package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.util.ArrayList;
import java.util.List;

/** The sentences of the text report one at a time, for a page that arranges them in its own way. */
public record Captions(Audience audience) {
    /** The run of a verdict, which must have one. */
    public static Exhibit.Shown shown(Verdict verdict) {
        Trace run = verdict.run().orElseThrow();
        return new Exhibit.Shown(Explanation.headline(verdict, run), verdict.goal(), run);
    }

    /** What failed at the end of a run, who is stuck there, or whom its loop starves. */
    public List<String> ending(Exhibit.Shown shown) {
        Goal goal = shown.goal();
        List<String> lines = new ArrayList<>(LoopText.ending(shown.run(), audience));
        lines.addAll(RunText.cause(shown.run(), audience));
        if (goal != null && goal.kind() == Goal.Kind.DEADLOCK) {
            lines.addAll(RunText.stuck(shown.run(), audience));
        }
        return String.join("\n", lines).stripIndent().lines().toList();
    }

    /** What to try after a search that ended in this way. */
    public List<String> advice(SearchSummary search) {
        return audience.advice(search).lines().toList();
    }

    /** What a step changed; of a collection, only what came and went. */
    public static List<String> changes(TraceStep step) {
        return changes(step.label(), step.changes());
    }

    /** The label names the process, so its own variables go without that name. */
    static List<String> changes(StepLabel label, List<TraceStep.Change> changes) {
        String ownPrefix = label.process().isEmpty() ? "" : label.process() + ".";
        return RunText.abridge(changes.stream()
                .flatMap(change -> describe(change, ownPrefix).stream())
                .toList());
    }

    private static List<String> describe(TraceStep.Change change, String ownPrefix) {
        String name = change.variable().substring(change.variable().startsWith(ownPrefix) ? ownPrefix.length() : 0);
        Value before = change.before();
        Value after = change.after();
        if (before == null) {
            return Wording.isBlank(after.text()) ? List.of() : List.of(name + " = " + after.text());
        }
        List<String> members = before.members() == null || after.members() == null
                ? List.of()
                : after.members().changesFrom(before.members(), name);
        return members.isEmpty() ? List.of(name + ": " + before.text() + " -> " + after.text()) : members;
    }
}
