package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;

/** An estimate for people, or as a JSON document. */
public record EstimateReport(Estimate estimate) {
    private static final String SCHEMA = "everypath-estimate/1";
    private static final int MOST_ROWS = 12;
    private static final int LAST_ROWS = 4;
    private static final long MEGABYTE = 1 << 20;

    public String text() {
        Report report = estimate.report();
        if (report.states() == 0 && report.search().stop() == Stop.TIME_BUDGET) {
            return Printable.line(report.modelName())
                    + ": the time ran out before the search had begun. Raise --budget-ms, or look for a step that"
                    + " branches very widely or never ends.\n";
        }
        List<String> lines = new ArrayList<>();
        new Explanation(Audience.TERMINAL).modelError(report).ifPresent(run -> lines.add(run + "\n"));
        lines.add(Printable.line(report.modelName()) + ": " + (estimate.isExhausted() ? "" : "at least ")
                + Explanation.counters(estimate.counters()) + ".");
        lines.addAll(levels());
        if (!estimate.isExhausted() && report.modelError().isEmpty()) {
            lines.addAll(outlook());
        } else if (estimate.countedAtTarget().isPresent()) {
            lines.add("Target:  " + target());
        }
        lines.add("Memory:  " + Wording.count(report.search().stateBytes(), "byte") + " for a state; "
                + memory(estimate.counters().memoryBytes()) + " for the search's tables");
        report.warnings().forEach(warning -> lines.add("Warning: " + warning));
        lines.add(recommendation());
        lines.add("No property was checked.");
        return Printable.lines(String.join("\n", lines)) + "\n";
    }

    public void writeJson(Writer out) {
        JsonOutput.write(out, json -> {
            Report report = estimate.report();
            json.writeStringField("schema", SCHEMA);
            json.writeStringField("model", report.modelName());
            writeFigures(json);
            JsonReport.modelError(report, json);
            JsonOutput.writeUnlessEmpty(json, "warnings", report.warnings());
        });
    }

    /** The fields that mcd's estimate has too. */
    public void writeFigures(JsonGenerator json) throws IOException {
        Report report = estimate.report();
        json.writeNumberField(
                "time_limit_ms", report.search().options().budget().millis());
        json.writeNumberField("elapsed_ms", estimate.counters().millis());
        json.writeNumberField("states_visited", report.states());
        json.writeNumberField("transitions", report.transitions());
        json.writeNumberField("depth_reached", estimate.counters().depth());
        json.writeNumberField("state_bytes", report.search().stateBytes());
        json.writeBooleanField("complete", report.isComplete());
        json.writeNumberField("states_per_second", estimate.statesPerSecond());
        growth(json);
        projection(json);
        size(json);
        json.writeStringField(
                "note",
                "no property was checked; the search ended with: "
                        + report.search().stopText());
    }

    private void growth(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("growth");
        json.writeArrayFieldStart("per_level");
        for (Estimate.Level level : estimate.levels()) {
            json.writeStartObject();
            json.writeNumberField("depth", level.depth());
            json.writeNumberField("states", level.states());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeNumberField("rate", estimate.rate());
        json.writeStringField("rate_basis", rateBasis());
        json.writeEndObject();
    }

    private void projection(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("projection");
        json.writeStringField("evidence", estimate.report().isComplete() ? "exhaustive" : "approximate");
        if (estimate.targetDepth().isPresent()) {
            json.writeNumberField("target_depth", estimate.targetDepth().getAsLong());
            json.writeNumberField("states_at_target", estimate.statesAtTarget().orElseThrow());
        }
        json.writeNumberField("states_at_next_level", estimate.statesAtNextLevel());
        json.writeStringField(
                "note",
                estimate.isExhausted()
                        ? "the search ran out of states, so these are counts"
                        : "assumes that the rate holds; in a finite model it falls");
        json.writeEndObject();
    }

    private void size(JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("size");
        json.writeStringField("class", JsonOutput.spelling(estimate.size()));
        json.writeStringField(
                "basis",
                Wording.count(estimate.expectedStates(), "state") + " of "
                        + Wording.count(estimate.report().search().stateBytes(), "byte")
                        + (estimate.isExhausted() ? ", counted" : ", projected; the whole may be far larger"));
        json.writeStringField("recommendation", recommendation());
        json.writeEndObject();
    }

    /** Evenly spaced levels, and then the last few, which the rate comes from. */
    private List<String> levels() {
        List<Estimate.Level> levels = estimate.levels();
        if (levels.isEmpty()) {
            return List.of();
        }
        Estimate.Level last = levels.get(levels.size() - 1);
        int depthWidth = Math.max("depth".length(), Wording.number(last.depth()).length());
        int width = Math.max("states".length(), Wording.number(last.states()).length()) + 2;
        List<String> lines = new ArrayList<>();
        lines.add(Wording.padLeft("depth", depthWidth + 2)
                + Wording.padLeft("states", width)
                + Wording.padLeft("new", width));
        int stride = levels.size() <= MOST_ROWS ? 1 : (levels.size() - LAST_ROWS - 1) / (MOST_ROWS - LAST_ROWS) + 1;
        for (int i = 0; i < levels.size(); i++) {
            Estimate.Level level = levels.get(i);
            boolean followsOn = i == 0 || levels.get(i - 1).depth() == level.depth() - 1;
            if (followsOn && (i % stride == 0 || i >= levels.size() - LAST_ROWS)) {
                long added = level.states() - (i == 0 ? 0 : levels.get(i - 1).states());
                lines.add(Wording.padLeft(Wording.number(level.depth()), depthWidth + 2)
                        + Wording.padLeft(Wording.number(level.states()), width)
                        + Wording.padLeft(Wording.number(added), width));
            }
        }
        return lines;
    }

    private List<String> outlook() {
        List<String> lines = new ArrayList<>();
        if (estimate.ratios() > 0) {
            lines.add("Growth:  x" + estimate.rate() + " for each of the last levels");
        }
        if (estimate.targetDepth().isPresent() && estimate.ratios() > 0) {
            lines.add("Target:  " + target());
        }
        lines.add("Speed:   " + Wording.count(estimate.statesPerSecond(), "state")
                + " a second, with the time to warm up");
        return lines;
    }

    private String target() {
        long states = estimate.statesAtTarget().orElseThrow();
        String depth = " up to depth " + Wording.number(estimate.targetDepth().orElseThrow());
        if (estimate.countedAtTarget().isPresent()) {
            return Wording.count(states, "state") + depth;
        }
        long steady = estimate.steadyStates(estimate.targetDepth().orElseThrow());
        long fewer = Math.min(steady, states);
        long more = Math.max(steady, states);
        if (estimate.rate() == 1) {
            return projected(steady) + depth + cost(steady);
        }
        return "from " + Wording.number(fewer) + " to " + (more == Estimate.CAP ? "over " : "")
                + Wording.count(more, "state") + depth + cost(more);
    }

    private String cost(long states) {
        if (states == Estimate.CAP) {
            return "";
        }
        return "\n         that many take " + Wording.number(1 + states / Math.max(1, estimate.statesPerSecond()))
                + " s at this speed, and at least "
                + memory(states * estimate.report().search().stateBytes());
    }

    private String rateBasis() {
        return estimate.ratios() == 0
                ? "fewer than two levels were finished"
                : "the geometric mean of the last " + Wording.count(estimate.ratios(), "ratio") + " between levels";
    }

    private String recommendation() {
        SearchSummary search = estimate.report().search();
        return switch (search.stop()) {
            case COMPLETE -> "That is the whole model, so a check will take about as long.";
            case MODEL_BOUNDS -> "That is all within the model's own bounds, so a check will take about as long.";
            case INVALID_MODEL -> "The model failed before it was measured. Mend it, and estimate again.";
            case TIME_BUDGET, CANCELLED -> trend();
            default -> ("Stopped: " + search.stopText() + ". " + Audience.TERMINAL.advice(search)).strip();
        };
    }

    private String trend() {
        List<Estimate.Level> levels = estimate.levels();
        int last = levels.size() - 1;
        if (!estimate.showsTrend()) {
            return "Too few levels were finished to show a trend. Raise --budget-ms.";
        }
        long newest = levels.get(last).states() - levels.get(last - 1).states();
        long earlier = levels.get(last - Estimate.TREND_LEVELS).states()
                - levels.get(last - Estimate.TREND_LEVELS - 1).states();
        return newest < earlier
                ? "The levels are getting smaller, so the end may be near: run the check."
                : "The levels are not getting smaller, so no end is in sight. Raise --budget-ms to see further,"
                        + " or give the check a budget.";
    }

    private static String projected(long states) {
        return (states == Estimate.CAP ? "over " : "about ") + Wording.count(states, "state");
    }

    private static String memory(long bytes) {
        return Wording.number((bytes + MEGABYTE - 1) / MEGABYTE) + " MiB";
    }
}
