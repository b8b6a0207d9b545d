package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.saved.Replayed;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** A replay for people, or as a JSON document. */
public record ReplayReport(Replayed replayed) {
    private static final String SCHEMA = "everypath-replay/1";
    private static final int LONGEST_REASON = 400;

    public String text(Audience audience) {
        Trace run = replayed.run();
        String savedFrom = replayed.saved().model();
        List<String> lines = new ArrayList<>();
        lines.add(Printable.line(
                "A saved run" + (savedFrom.isEmpty() || savedFrom.equals(replayed.model()) ? "" : " of " + savedFrom)
                        + ", replayed on " + replayed.model() + ":"));
        lines.addAll(RunText.lines(replayed.outcome() == Replayed.Outcome.VIOLATED ? run : withoutLoop(run), audience));
        lines.addAll(isDeadlock() ? RunText.stuck(run, audience) : RunText.cause(run, audience));
        lines.add("");
        lines.add(conclusion());
        if (replayed.failedStep().orElse(0) > run.steps().size()) {
            lines.addAll(EnabledText.lines("Enabled there:", replayed.enabled(), audience));
        }
        return Printable.lines(String.join("\n", lines));
    }

    /** One or two sentences. */
    public String conclusion() {
        Goal goal = replayed.goal();
        Trace run = replayed.run();
        int saved = replayed.saved().steps().size();
        String reason = Printable.line(Wording.shorten(replayed.reason(), LONGEST_REASON));
        String applies = saved == 0
                ? "The run has no steps"
                : saved == 1 ? "Its one step applies" : "All " + Wording.count(saved, "step") + " apply";
        return switch (replayed.outcome()) {
            case VIOLATED -> Explanation.failure(Objects.requireNonNull(goal)) + " " + when(run) + ".";
            case INVALID_MODEL -> Explanation.MODEL_FAILS + " " + when(run) + ".";
            case DOES_NOT_APPLY ->
                (replayed.failedStep().orElseThrow() == 0
                                ? "The start"
                                : "Step " + Wording.number(replayed.failedStep().orElseThrow()) + " of "
                                        + Wording.number(saved))
                        + " no longer applies: " + reason + (reason.endsWith("?") ? "" : ".");
            case INCONCLUSIVE ->
                run.steps().size() < saved || goal == null
                        ? "Inconclusive: " + reason + "."
                        : applies + ". " + Explanation.subject(goal) + " is inconclusive: " + reason + ".";
            case PASSED ->
                goal != null && goal.kind() == Goal.Kind.REACH
                        ? Explanation.subject(goal) + " is reached " + when(run) + "."
                        : applies + ", and the run "
                                + (goal == null
                                        ? "violates nothing"
                                        : "no longer violates '" + Printable.line(goal.id()) + "'")
                                + (reason.isEmpty() ? "" : ", as " + reason)
                                + ". Other runs may; only a check can tell.";
        };
    }

    public void writeJson(Writer out) {
        JsonOutput.write(out, json -> {
            Goal goal = replayed.goal();
            Fault fault = replayed.run().fault();
            json.writeStringField("schema", SCHEMA);
            json.writeStringField("model", replayed.model());
            json.writeStringField("outcome", JsonOutput.hyphenated(replayed.outcome()));
            json.writeStringField("summary", conclusion());
            JsonOutput.writeUnlessEmpty(json, "property", goal == null ? null : goal.id());
            JsonOutput.writeUnlessEmpty(json, "cause", fault == null ? null : fault.describe());
            json.writeNumberField("saved_steps", replayed.saved().steps().size());
            if (replayed.failedStep().isPresent()) {
                json.writeNumberField("failed_step", replayed.failedStep().getAsInt());
                EnabledText.write("enabled", replayed.enabled(), json);
            }
            json.writeFieldName("run");
            new JsonRun(json).write(replayed.run(), isDeadlock());
        });
    }

    /** The advice under a loop is about ruling it out, which is of use only if it is a counterexample. */
    private static Trace withoutLoop(Trace run) {
        return new Trace(run.start(), run.first(), run.steps(), run.fault(), false, null, run.remarks());
    }

    private static String when(Trace run) {
        Trace.Loop loop = run.loop();
        if (loop != null) {
            return LoopText.when(run, loop);
        }
        return run.steps().isEmpty() ? "at the start" : "after " + Wording.count(run.length(), "step");
    }

    private boolean isDeadlock() {
        Goal goal = replayed.goal();
        return replayed.outcome() == Replayed.Outcome.VIOLATED && goal != null && goal.kind() == Goal.Kind.DEADLOCK;
    }
}
