package dev.everypath.frontends.internal.saved;

import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.JsonData;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.Writer;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a saved run with one line for each step, so that it reads well in a diff. */
public final class RunWriter {
    private RunWriter() {}

    public static void write(StoredRun run, Writer out) {
        JsonOutput.write(out, json -> {
            json.writeStringField("schema", StoredRun.SCHEMA);
            json.writeStringField("model", run.model());
            StoredRun.Property property = run.property();
            if (property != null) {
                json.writeObjectFieldStart("property");
                json.writeStringField("id", property.id());
                json.writeStringField("kind", JsonOutput.spelling(property.kind()));
                json.writeStringField("text", property.text());
                json.writeEndObject();
            }
            json.writeStringField("fairness", run.fairness().toString());
            json.writeFieldName("start");
            json.writeRawValue(JsonData.text(datum(run.start())));
            json.writeArrayFieldStart("steps");
            for (StoredStep step : run.steps()) {
                json.writeRawValue(JsonData.text(datum(step)));
            }
            json.writeEndArray();
            if (run.loopStart().isPresent()) {
                json.writeNumberField("loop_start", run.loopStart().getAsInt() + 1);
            }
        });
    }

    private static Datum datum(StoredStep step) {
        Map<String, Datum> fields = new LinkedHashMap<>();
        if (!step.process().isEmpty()) {
            fields.put("process", Datum.string(step.process()));
        }
        if (!step.action().isEmpty()) {
            fields.put("action", Datum.string(step.action()));
        }
        if (!step.arguments().isEmpty()) {
            fields.put("arguments", Datum.sequence(step.arguments()));
        }
        StoredStep partner = step.partner();
        if (partner != null) {
            fields.put("partner", datum(partner));
        }
        if (step.line() > 0) {
            fields.put("line", Datum.word(Integer.toString(step.line())));
        }
        if (!step.changes().isEmpty()) {
            Map<String, Datum> changes = new LinkedHashMap<>();
            step.changes().forEach((name, text) -> changes.put(name, Datum.word(text)));
            fields.put("changes", Datum.object(changes));
        }
        return Datum.object(fields);
    }
}
