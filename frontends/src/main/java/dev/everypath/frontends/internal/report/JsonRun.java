package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Writes a counterexample or a witness, whole. */
record JsonRun(JsonGenerator json) {
    void write(Trace run) throws IOException {
        json.writeStartObject();
        StepLabel start = run.start();
        JsonOutput.writeUnlessEmpty(json, "start", start == null ? null : start.command());
        state("initial_state", run.initialValues());
        StringJoiner summary = new StringJoiner(", ");
        json.writeArrayFieldStart("steps");
        int index = 0;
        for (TraceStep step : run.steps()) {
            step(++index, step);
            summary.add(step.action());
        }
        json.writeEndArray();
        state("final_state", run.finalValues());
        json.writeStringField("summary", summary.toString());
        json.writeBooleanField("shortest", run.isShortest());
        json.writeEndObject();
    }

    private void step(int index, TraceStep step) throws IOException {
        json.writeStartObject();
        json.writeNumberField("index", index);
        json.writeStringField("process", step.label().process());
        json.writeStringField("command", step.label().command());
        changes(step.changes());
        Origin origin = step.label().origin();
        if (origin != null) {
            json.writeObjectFieldStart("origin");
            JsonOutput.writeUnlessEmpty(json, "file", origin.file());
            if (origin.line() > 0) {
                json.writeNumberField("line", origin.line());
            }
            JsonOutput.writeUnlessEmpty(json, "name", origin.name());
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private void changes(List<TraceStep.Change> changes) throws IOException {
        if (changes.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("changes");
        for (TraceStep.Change change : changes) {
            json.writeStartObject();
            json.writeStringField("var", change.variable());
            value("before", change.before());
            value("after", change.after());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void state(String field, Map<String, Value> variables) throws IOException {
        json.writeArrayFieldStart(field);
        for (Map.Entry<String, Value> variable : variables.entrySet()) {
            json.writeStartObject();
            json.writeStringField("var", variable.getKey());
            value("value", variable.getValue());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void value(String field, @Nullable Value value) throws IOException {
        json.writeObjectField(field, value == null ? null : value.data());
    }
}
