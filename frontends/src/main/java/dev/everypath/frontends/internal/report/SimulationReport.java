package dev.everypath.frontends.internal.report;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A simulation for people, or as a JSON document. */
public record SimulationReport(Simulation simulation) {
    private static final String SCHEMA = "everypath-simulation/1";
    private static final int MOST_ENABLED = 50;

    public String text() {
        Trace run = simulation.run();
        List<String> lines = new ArrayList<>();
        String seed =
                simulation.seed().isPresent() ? ", seed " + simulation.seed().getAsLong() : "";
        lines.add(Printable.line("A run of " + simulation.modelName() + seed + ":"));
        lines.addAll(RunText.whole(run, Audience.TERMINAL));
        lines.addAll(isDeadlock() ? RunText.stuck(run, Audience.TERMINAL) : RunText.cause(run, Audience.TERMINAL));
        lines.add("");
        lines.add(Printable.line(reason()));
        lines.addAll(enabled());
        if (!simulation.guideFailed() && !simulation.unfollowed().isEmpty()) {
            lines.add("The run ended with "
                    + Wording.count(simulation.unfollowed().size(), "step") + " of the guide to go.");
        }
        simulation.warnings().forEach(warning -> lines.add("Warning: " + warning));
        return Printable.lines(String.join("\n", lines)) + "\n";
    }

    public void writeJson(Writer out) {
        JsonOutput.write(out, json -> {
            json.writeStringField("schema", SCHEMA);
            json.writeStringField("model", simulation.modelName());
            if (simulation.seed().isPresent()) {
                json.writeNumberField("seed", simulation.seed().getAsLong());
            }
            json.writeNumberField("steps_taken", simulation.run().steps().size());
            json.writeStringField("stopped", JsonOutput.hyphenated(simulation.end()));
            Fault fault = simulation.run().fault();
            json.writeStringField("stop_reason", reason());
            JsonOutput.writeUnlessEmpty(
                    json, "property", simulation.violated().map(Goal::id).orElse(null));
            JsonOutput.writeUnlessEmpty(json, "cause", fault == null ? null : fault.describe());
            json.writeFieldName("run");
            new JsonRun(json).write(simulation.run(), isDeadlock());
            EnabledText.write("enabled", simulation.enabled(), json);
            JsonOutput.writeUnlessEmpty(json, "unfollowed", simulation.unfollowed());
            JsonOutput.writeUnlessEmpty(json, "warnings", simulation.warnings());
            if (simulation.guideFailed()) {
                JsonReport.error(new Rejection("usage", null, reason()), json);
            }
        });
    }

    private boolean isDeadlock() {
        return simulation
                .violated()
                .filter(goal -> goal.kind() == Goal.Kind.DEADLOCK)
                .isPresent();
    }

    public String reason() {
        int steps = simulation.run().steps().size();
        String when = steps == 0 ? " at the start" : " after " + Wording.count(steps, "step");
        return switch (simulation.end()) {
            case VIOLATED -> Explanation.failure(simulation.violated().orElseThrow()) + when + ".";
            case INVALID_MODEL -> Explanation.MODEL_FAILS + when + ".";
            case TERMINATED -> "The run ends" + when + ": no step is left to take.";
            case MODEL_BOUNDS -> "The run leaves the model's own bounds" + when + ".";
            case STEP_LIMIT -> "Stopped at the limit of " + Wording.count(steps, "step") + ".";
            case GUIDE_ENDED -> "The guide ends" + when + ".";
            case NO_MATCH -> "'" + simulation.unfollowed().get(0) + "' names no step that is enabled" + when + ".";
            case AMBIGUOUS ->
                "'" + simulation.unfollowed().get(0) + "' names several steps with different outcomes" + when + ".";
            case CANCELLED -> "Cancelled" + when + ".";
        };
    }

    /** After an ambiguous name, only the steps that it fits. */
    private List<String> enabled() {
        List<Simulation.Enabled> steps = simulation.enabled();
        boolean ambiguous = simulation.end() == Simulation.End.AMBIGUOUS;
        int[] listed = IntStream.range(0, steps.size())
                .filter(i -> !ambiguous || steps.get(i).matches())
                .toArray();
        if (listed.length == 0) {
            return List.of();
        }
        int shown = Math.min(listed.length, MOST_ENABLED);
        int width = ("@" + (listed[shown - 1] + 1)).length();
        StepTable table = new StepTable(Audience.TERMINAL);
        for (int i = 0; i < shown; i++) {
            Simulation.Enabled step = steps.get(listed[i]);
            table.add(Wording.padLeft("@" + (listed[i] + 1), width) + "  ", step.label(), step.changes());
        }
        if (listed.length > shown) {
            table.addLine("and " + Wording.number(listed.length - shown) + " more, which --json lists");
        }
        List<String> lines = new ArrayList<>(List.of(ambiguous ? "It fits:" : "Enabled next:"));
        lines.addAll(table.lines());
        if (simulation.guideFailed()) {
            lines.add("Name one by its process, its text, its file:line or several of these, or by its number: --step @"
                    + (listed[0] + 1));
        }
        return lines;
    }
}
