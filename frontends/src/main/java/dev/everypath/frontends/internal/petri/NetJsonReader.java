package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.frontends.internal.source.JsonValue;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads Petri-net JSON. Its capacities disable nothing: a firing that exceeds one makes the model invalid. */
public final class NetJsonReader {
    private static final int MOST_TOKENS = 255;
    private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_][A-Za-z0-9_]*");

    private final Set<String> names = new HashSet<>();

    private NetJsonReader() {}

    public static Checkable read(Source source) {
        return new NetModel(new NetJsonReader().net(JsonReader.read(source)), source, List.of(), true);
    }

    private Net net(JsonValue json) {
        json.allowOnly(List.of("name", "places", "transitions"));
        String name = json.optional("name").map(JsonValue::asString).orElse("");
        List<Net.Place> places = new ArrayList<>();
        for (JsonValue place : atLeastOne(json.required("places"))) {
            places.add(place(place));
        }
        Names placeNames = new Names("place", places);
        List<Net.Transition> transitions = new ArrayList<>();
        for (JsonValue transition : atLeastOne(json.required("transitions"))) {
            transitions.add(transition(transition, placeNames));
        }
        return new Net(name.isEmpty() ? json.source().baseName() : name, places, transitions);
    }

    private Net.Place place(JsonValue json) {
        json.allowOnly(List.of("name", "initial", "capacity", "line"));
        String name = declare(json.required("name"));
        int capacity = number(json, "capacity", 1, MOST_TOKENS).orElse(MOST_TOKENS);
        int initial = number(json, "initial", 0, capacity).orElse(0);
        json.optional("line").ifPresent(line -> line.asInt(1, Integer.MAX_VALUE));
        return new Net.Place(name, name, initial, capacity);
    }

    private Net.Transition transition(JsonValue json, Names places) {
        json.allowOnly(List.of("name", "inputs", "outputs", "line"));
        String name = declare(json.required("name"));
        Arcs arcs = new Arcs();
        json.optional("inputs").ifPresent(list -> list.asArray().forEach(arc -> arc(arc, true, places, arcs)));
        json.optional("outputs").ifPresent(list -> list.asArray().forEach(arc -> arc(arc, false, places, arcs)));
        int line = number(json, "line", 1, Integer.MAX_VALUE).orElse(json.line());
        return arcs.toTransition(name, name, new Origin(json.source().path(), line, name));
    }

    private static void arc(JsonValue json, boolean isInput, Names places, Arcs arcs) {
        json.allowOnly(List.of("place", "weight", "inhibitor"));
        JsonValue end = json.required("place");
        int place = places.find(end.asString(), end::reject);
        int weight = number(json, "weight", 1, MOST_TOKENS).orElse(1);
        boolean inhibits = json.optional("inhibitor").map(JsonValue::asBoolean).orElse(false);
        if (inhibits && !isInput) {
            throw json.required("inhibitor").reject("only an input arc can be an inhibitor");
        } else if (inhibits) {
            arcs.inhibit(place, weight);
        } else if (isInput) {
            arcs.take(place, weight);
        } else {
            arcs.give(place, weight);
        }
    }

    private String declare(JsonValue json) {
        String name = json.asString();
        if (!IDENTIFIER.matcher(name).matches()) {
            throw json.reject("a name has only ASCII letters, digits and '_', and does not start with a digit");
        }
        if (!names.add(name)) {
            throw json.reject("another place or transition is called '" + name + "' too");
        }
        return name;
    }

    private static Optional<Integer> number(JsonValue object, String key, int min, int max) {
        return object.optional(key).map(value -> value.asInt(min, max));
    }

    private static List<JsonValue> atLeastOne(JsonValue array) {
        if (array.asArray().isEmpty()) {
            throw array.reject("there must be at least one");
        }
        return array.asArray();
    }
}
