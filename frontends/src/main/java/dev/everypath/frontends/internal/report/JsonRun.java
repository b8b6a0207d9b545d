package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Writes a counterexample or a witness, whole. */
record JsonRun(JsonGenerator json) {
    void write(Trace run) throws IOException {
        write(run, false);
    }

    /** With {@code stuck}, the run ends in a deadlock, and says where each process waits. */
    void write(Trace run, boolean stuck) throws IOException {
        json.writeStartObject();
        StepLabel start = run.start();
        JsonOutput.writeUnlessEmpty(json, "start", start == null ? null : start.command());
        state("initial_state", run.initialValues());
        json.writeArrayFieldStart("steps");
        int index = 0;
        for (TraceStep step : run.steps()) {
            step(++index, step.label(), step.changes());
        }
        json.writeEndArray();
        state("final_state", run.finalValues());
        channels("final_channels", run.finalValues());
        if (stuck && !run.waiting().isEmpty()) {
            json.writeArrayFieldStart("stuck");
            for (StepLabel waiting : run.waiting()) {
                label(waiting);
            }
            json.writeEndArray();
        }
        summary(run);
        loop(run);
        remarks(run.remarks());
        json.writeBooleanField("shortest", run.isShortest());
        json.writeEndObject();
    }

    void step(int index, StepLabel label, List<TraceStep.Change> changes) throws IOException {
        json.writeStartObject();
        json.writeNumberField("index", index);
        json.writeStringField("process", label.process());
        json.writeStringField("command", label.command());
        changes(changes.stream().filter(change -> !isChannel(change.after())).toList());
        Map<String, Value> changed = new LinkedHashMap<>();
        changes.forEach(change -> changed.put(change.variable(), change.after()));
        channels("channels", changed);
        origin(label.origin());
        StepLabel partner = label.partner();
        if (partner != null) {
            json.writeFieldName("partner");
            label(partner);
        }
        JsonOutput.writeUnlessEmpty(json, "output", label.output());
        json.writeEndObject();
    }

    /** Written piece by piece, since the heap may have no room for all the actions of a long run in one string. */
    private void summary(Trace run) throws IOException {
        int loopStart = run.loopStart().orElse(run.steps().size());
        json.writeFieldName("summary");
        json.writeRawValue("\"");
        actions(run.steps().subList(0, loopStart));
        if (run.loop() != null) {
            json.writeRaw("; loop: ");
            actions(run.steps().subList(loopStart, run.steps().size()));
        }
        json.writeRaw('"');
    }

    private void actions(List<TraceStep> steps) throws IOException {
        String separator = "";
        for (TraceStep step : steps) {
            char[] escaped = JsonStringEncoder.getInstance().quoteAsString(separator + step.action());
            json.writeRaw(escaped, 0, escaped.length);
            separator = ", ";
        }
    }

    private void loop(Trace run) throws IOException {
        Trace.Loop loop = run.loop();
        if (loop == null) {
            return;
        }
        json.writeObjectFieldStart("loop");
        json.writeNumberField("start", loop.start() + 1);
        json.writeNumberField("steps", run.steps().size() - loop.start());
        json.writeArrayFieldStart("starved");
        for (Trace.Starved starved : loop.starved()) {
            json.writeStartObject();
            json.writeStringField("name", starved.name());
            json.writeStringField("ruled_out_by", starved.remedy().toString());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void remarks(List<Trace.Remark> remarks) throws IOException {
        if (remarks.isEmpty()) {
            return;
        }
        json.writeArrayFieldStart("remarks");
        for (Trace.Remark remark : remarks) {
            json.writeStartObject();
            json.writeNumberField("after_step", remark.steps());
            json.writeStringField("text", remark.text());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void label(StepLabel label) throws IOException {
        json.writeStartObject();
        labelFields(label);
        json.writeEndObject();
    }

    void labelFields(StepLabel label) throws IOException {
        json.writeStringField("process", label.process());
        json.writeStringField("command", label.command());
        origin(label.origin());
    }

    private void origin(@Nullable Origin origin) throws IOException {
        if (origin != null) {
            json.writeObjectFieldStart("origin");
            JsonOutput.writeUnlessEmpty(json, "file", origin.file());
            if (origin.line() > 0) {
                json.writeNumberField("line", origin.line());
            }
            JsonOutput.writeUnlessEmpty(json, "name", origin.name());
            json.writeEndObject();
        }
    }

    private void channels(String field, Map<String, Value> variables) throws IOException {
        if (variables.values().stream().noneMatch(JsonRun::isChannel)) {
            return;
        }
        json.writeArrayFieldStart(field);
        for (Map.Entry<String, Value> variable : variables.entrySet()) {
            if (variable.getValue().data() instanceof Value.Messages contents) {
                json.writeStartObject();
                json.writeStringField("chan", variable.getKey());
                json.writeArrayFieldStart("messages");
                for (List<Long> message : contents.messages()) {
                    json.writeArray(message.stream().mapToLong(Long::longValue).toArray(), 0, message.size());
                }
                json.writeEndArray();
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private static boolean isChannel(Value value) {
        return value.data() instanceof Value.Messages;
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
            if (!isChannel(variable.getValue())) {
                json.writeStartObject();
                json.writeStringField("var", variable.getKey());
                value("value", variable.getValue());
                json.writeEndObject();
            }
        }
        json.writeEndArray();
    }

    private void value(String field, @Nullable Value value) throws IOException {
        json.writeObjectField(field, value == null ? null : value.data());
    }
}
