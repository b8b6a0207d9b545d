package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.petri.NetJsonReader;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Translates a net in JSON as mcd does: one process, with one location and an edge for each transition. */
public record NetDocument(JsonValue net) {
    private static final int MOST_TOKENS = 255;

    /** Throws the net reader's {@link Rejection} if the text is no net. */
    public static JsonObject of(Source source) {
        String name = NetJsonReader.read(source).info().name();
        return new NetDocument(JsonReader.read(source)).document(name);
    }

    private JsonObject document(String name) {
        List<JsonValue> places = Fields.list(net, "places");
        JsonObject process = new JsonObject()
                .put("name", "init")
                .put("locations", List.of(new JsonObject().put("name", "do")))
                .put("initial", 0)
                .put(
                        "edges",
                        Fields.list(net, "transitions").stream().map(this::edge).toList())
                .put("origin", origin(0, name));
        JsonObject isSafe = Trees.fold(
                TreeOp.AND,
                places.stream()
                        .map(place -> apply(TreeOp.LE, Fields.text(place, "name"), 1))
                        .toList(),
                1);
        return new JsonObject()
                .put("schema", McdIr.SCHEMA)
                .put("name", name)
                .put("globals", places.stream().map(this::variable).toList())
                .put("processes", List.of(process))
                .put(
                        "properties",
                        List.of(
                                new JsonObject()
                                        .put("id", "deadlock")
                                        .put("kind", "deadlock")
                                        .put("text", "some transition is always enabled")
                                        .put("origin", origin(0, "hang")),
                                new JsonObject()
                                        .put("id", "safe")
                                        .put("kind", "invariant")
                                        .put("expr", isSafe)
                                        .put("text", "no place holds more than one token")
                                        .put("origin", origin(0, "safe"))))
                .put("origin", origin(0, name));
    }

    private JsonObject variable(JsonValue place) {
        long capacity = Fields.number(place, "capacity");
        long tokens = Fields.number(place, "initial");
        return new JsonObject()
                .put("name", Fields.text(place, "name"))
                .put("type", "byte")
                .putAny("max", capacity > 0 && capacity < MOST_TOKENS ? capacity : null)
                .putAny("init", tokens == 0 ? null : List.of(tokens))
                .put("origin", origin(place));
    }

    /** Repeated arcs from one place add up. */
    private JsonObject edge(JsonValue transition) {
        Map<String, Long> taken = new LinkedHashMap<>();
        List<JsonObject> inhibitors = new ArrayList<>();
        for (JsonValue arc : Fields.list(transition, "inputs")) {
            if (Fields.flag(arc, "inhibitor")) {
                inhibitors.add(apply(TreeOp.LT, Fields.text(arc, "place"), weight(arc)));
            } else {
                taken.merge(Fields.text(arc, "place"), weight(arc), Long::sum);
            }
        }
        List<JsonObject> tests = new ArrayList<>();
        List<JsonObject> effects = new ArrayList<>();
        taken.forEach((place, weight) -> {
            tests.add(weight == 1 ? apply(TreeOp.GT, place, 0) : apply(TreeOp.GE, place, weight));
            effects.add(change(TreeOp.SUB, place, weight));
        });
        tests.addAll(inhibitors);
        Fields.list(transition, "outputs")
                .forEach(arc -> effects.add(change(TreeOp.ADD, Fields.text(arc, "place"), weight(arc))));
        return new JsonObject()
                .put("from", 0)
                .put("to", 0)
                .put("guard", Trees.fold(TreeOp.AND, tests, 1))
                .putAny("effect", effects)
                .put("text", Fields.text(transition, "name"))
                .put("origin", origin(transition));
    }

    private static long weight(JsonValue arc) {
        return Math.max(1, Fields.number(arc, "weight"));
    }

    private static JsonObject change(TreeOp op, String place, long weight) {
        return new JsonObject().put("var", place).put("value", apply(op, place, weight));
    }

    private static JsonObject apply(TreeOp op, String place, long number) {
        return Trees.apply(op, Trees.named(TreeOp.VAR, place), Trees.constant(number));
    }

    private Origin origin(JsonValue node) {
        return origin((int) Fields.number(node, "line"), Fields.text(node, "name"));
    }

    private Origin origin(int line, String name) {
        return new Origin(net.source().path(), line, name);
    }
}
