package dev.everypath.frontends.internal.mcd;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Value;
import dev.everypath.frontends.internal.ir.Chart;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** Writes a run in mcd's form. Values are numbers, except in a model that has other kinds of value. */
record McdRun(Chart chart, JsonGenerator json) {
    void writeFields(Trace run) throws IOException {
        json.writeArrayFieldStart("steps");
        int index = 0;
        for (TraceStep step : run.steps()) {
            JsonObject.write(step(++index, step), json);
        }
        json.writeEndArray();
        Map<String, Value> last = run.finalValues();
        Trace.Loop loop = run.loop();
        new JsonObject()
                .put("final_state", state(last))
                .putAny("final_channels", channels(last))
                .put("summary", summary(run))
                .putAny(
                        "loop",
                        loop == null
                                ? null
                                : new JsonObject()
                                        .put("start", loop.start() + 1)
                                        .put("steps", run.steps().size() - loop.start()))
                .writeFields(json);
    }

    static String summary(Trace run) {
        int loopStart = run.loopStart().orElse(run.steps().size());
        String prefix = commands(run.steps().subList(0, loopStart));
        return run.loop() == null
                ? prefix
                : prefix + "; loop: "
                        + commands(run.steps().subList(loopStart, run.steps().size()));
    }

    private static String commands(List<TraceStep> steps) {
        return steps.stream().map(TraceStep::action).collect(Collectors.joining(", "));
    }

    private JsonObject step(int index, TraceStep step) {
        List<JsonObject> changes = new ArrayList<>();
        Map<String, Value> changed = new LinkedHashMap<>();
        for (TraceStep.Change change : step.changes()) {
            Value before = change.before();
            changed.put(change.variable(), change.after());
            // mcd's processes are there from the start, with zeros in their variables.
            Object old = before != null ? before.data() : change.after().data() instanceof Long ? (Object) 0L : "";
            if (isVariable(change.variable(), change.after())
                    && !old.equals(change.after().data())) {
                changes.add(new JsonObject()
                        .put("var", change.variable())
                        .put("before", old)
                        .put("after", change.after().data()));
            }
        }
        StepLabel partner = step.label().partner();
        JsonObject object = who(new JsonObject().put("index", index), step.label())
                .putAny("changes", changes)
                .putAny("channels", channels(changed));
        return where(object, step.label(), step.after())
                .putAny(
                        "partner",
                        partner == null ? null : where(who(new JsonObject(), partner), partner, step.after()));
    }

    private static JsonObject who(JsonObject object, StepLabel label) {
        return object.put("process", label.process()).put("command", label.command());
    }

    private JsonObject where(JsonObject object, StepLabel label, PlainState after) {
        OptionalInt location = chart.location(label.process(), after);
        return object.putAny(
                        "location", location.isEmpty() ? "" : chart.locationName(label.process(), location.getAsInt()))
                .putAny("origin", label.origin());
    }

    /** Locals come first. */
    private List<JsonObject> state(Map<String, Value> values) {
        return values.entrySet().stream()
                .filter(variable -> isVariable(variable.getKey(), variable.getValue()))
                .sorted(Comparator.comparing(variable -> !isLocal(variable.getKey())))
                .map(variable -> new JsonObject()
                        .put("var", variable.getKey())
                        .put("value", variable.getValue().data()))
                .toList();
    }

    private boolean isLocal(String variable) {
        int dot = variable.indexOf('.');
        return dot > 0 && !chart.arrows(variable.substring(0, dot)).isEmpty();
    }

    private boolean isVariable(String name, Value value) {
        return !(value.data() instanceof Value.Messages) && !chart.isBookkeeping(name);
    }

    private List<JsonObject> channels(Map<String, Value> values) {
        List<JsonObject> channels = new ArrayList<>();
        values.forEach((name, value) -> {
            if (value.data() instanceof Value.Messages contents && !chart.isBookkeeping(name)) {
                channels.add(new JsonObject().put("chan", name).put("messages", contents.messages()));
            }
        });
        return channels;
    }
}
