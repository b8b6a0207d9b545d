package dev.everypath.frontends.internal.report;

import dev.everypath.frontends.internal.log.Event;
import dev.everypath.frontends.internal.log.Impasse;
import dev.everypath.frontends.internal.log.Validated;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Whether a log is a run of a model, for people or as a JSON document. */
public record ValidationReport(Validated validated) {
    private static final String SCHEMA = "everypath-validation/1";
    private static final int LONGEST_EVENT = 300;

    public String text(Audience audience) {
        List<String> lines = new ArrayList<>(List.of(conclusion()));
        Impasse impasse = validated.impasse();
        if (impasse != null) {
            lines.addAll(impasse(impasse, audience));
        } else if (validated.outcome() == Validated.Outcome.CONFORMS
                && !validated.coverage().isEmpty()) {
            lines.add(Wording.coverage(validated.coverage(), validated.noun()));
        }
        if (validated.skippedSpans() > 0) {
            lines.add("Skipped: " + Wording.count(validated.skippedSpans(), "span")
                    + " with neither the name of an action nor an attribute 'everypath.action'.");
        }
        validated.warnings().forEach(warning -> lines.add("Warning: " + Printable.line(warning)));
        return Printable.lines(String.join("\n", lines));
    }

    public void writeJson(Writer out) {
        JsonOutput.write(out, json -> {
            json.writeStringField("schema", SCHEMA);
            json.writeStringField("model", validated.model());
            json.writeStringField("log", validated.log());
            json.writeStringField("outcome", JsonOutput.hyphenated(validated.outcome()));
            json.writeStringField("summary", conclusion());
            json.writeNumberField("events_explained", validated.events());
            json.writeNumberField("spans_skipped", validated.skippedSpans());
            JsonOutput.writeUnlessEmpty(json, "reason", validated.reason());
            Impasse impasse = validated.impasse();
            if (impasse != null) {
                json.writeObjectFieldStart("unexplained");
                json.writeNumberField("line", impasse.event().line());
                json.writeStringField("event", impasse.event().text());
                json.writeStringField("reason", impasse.reason());
                json.writeNumberField("states_tried", impasse.states());
                EnabledText.write("allowed", impasse.allowed(), json);
                json.writeEndObject();
            }
            json.writeObjectFieldStart("coverage");
            for (Map.Entry<String, Long> count : validated.coverage().entrySet()) {
                json.writeNumberField(count.getKey(), count.getValue());
            }
            json.writeEndObject();
            JsonOutput.writeUnlessEmpty(json, "warnings", validated.warnings());
        });
    }

    private String conclusion() {
        Impasse impasse = validated.impasse();
        String place =
                validated.log() + (impasse == null ? "" : ":" + impasse.event().line()) + ": ";
        String event = "event " + Wording.number(validated.events() + 1);
        String model = validated.model();
        return Printable.line(
                switch (validated.outcome()) {
                    case CONFORMS ->
                        validated.log() + " conforms to " + model + " on the paths tried: "
                                + Wording.count(validated.events(), "event") + ".";
                    case DEVIATES -> place + "nothing in " + model + " explains " + event + ".";
                    case INCONCLUSIVE -> place + "inconclusive at " + event + ": " + validated.reason() + ".";
                    case INVALID_MODEL ->
                        place + model + " is invalid" + (impasse == null ? "" : ", and does not explain " + event)
                                + ": " + validated.reason();
                });
    }

    private List<String> impasse(Impasse impasse, Audience audience) {
        List<String> lines = new ArrayList<>();
        int width = Long.toString(Stream.concat(impasse.before().stream(), Stream.of(impasse.event()))
                        .mapToLong(Event::line)
                        .max()
                        .orElseThrow())
                .length();
        impasse.before().forEach(event -> lines.add("    " + line(event, width)));
        lines.add("  > " + line(impasse.event(), width));
        lines.add("  cause: " + Printable.line(impasse.reason()));
        lines.addAll(RunText.state("state: ", impasse.state().variables()));
        if (impasse.states() > 1) {
            lines.add("         (one of " + Wording.count(impasse.states(), "state") + " that the model can be in)");
        }
        lines.addAll(EnabledText.lines("The model allowed:", impasse.allowed(), audience));
        boolean isTerminal = audience == Audience.TERMINAL;
        if (validated.outcome() == Validated.Outcome.INCONCLUSIVE) {
            lines.add("Raise " + (isTerminal ? "--budget-states" : "budgetStates")
                    + ", or let the log show more actions or more of the state.");
        } else if (impasse.isOutOfTurn() && validated.silence().isNone()) {
            lines.add("If some steps leave no event, name them with "
                    + (isTerminal
                            ? "--unlogged, or the others with --logged."
                            : "unlogged(...), or the others with logged(...)."));
        }
        return lines;
    }

    private static String line(Event event, int width) {
        return Wording.padLeft(Long.toString(event.line()), width) + " | "
                + Printable.line(Wording.shorten(event.text().strip(), LONGEST_EVENT));
    }
}
