package dev.everypath.frontends.internal.ir;

import com.fasterxml.jackson.core.JsonToken;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads the fields of an IR object. One that is missing or null has its type's empty value. */
public final class Fields {
    private Fields() {}

    public static Optional<JsonValue> find(JsonValue object, String key) {
        return object.optional(key).filter(value -> value.token() != JsonToken.VALUE_NULL);
    }

    public static boolean has(JsonValue object, String key) {
        return find(object, key).isPresent();
    }

    /** The field, or else the object, for an error to point at. */
    public static JsonValue place(JsonValue object, String key) {
        return object.optional(key).orElse(object);
    }

    public static String text(JsonValue object, String key) {
        return find(object, key).map(JsonValue::asString).orElse("");
    }

    public static boolean flag(JsonValue object, String key) {
        return find(object, key).map(JsonValue::asBoolean).orElse(false);
    }

    public static long number(JsonValue object, String key) {
        return find(object, key).map(JsonValue::asLong).orElse(0L);
    }

    public static int number(JsonValue object, String key, int min, int max) {
        return find(object, key).map(value -> value.asInt(min, max)).orElse(0);
    }

    /** A size from 0 up to a limit of the engine. */
    public static int bounded(JsonValue object, String key, int limit) {
        if (number(object, key) > limit) {
            throw exceeded(place(object, key)::reject, "this is too large", limit);
        }
        return number(object, key, 0, limit);
    }

    public static <E extends Enum<E>> Optional<E> spelt(String word, E[] constants) {
        return Arrays.stream(constants)
                .filter(constant -> constant.name().equalsIgnoreCase(word)
                        && JsonOutput.spelling(constant).equals(word))
                .findFirst();
    }

    public static <E extends Enum<E>> E constant(JsonValue word, E[] constants) {
        return spelt(word.asString(), constants)
                .orElseThrow(() -> word.reject("expected one of "
                        + Arrays.stream(constants).map(JsonOutput::spelling).collect(Collectors.joining(", "))
                        + ", but found '" + word.text() + "'"));
    }

    public static List<String> texts(JsonValue object, String key) {
        return list(object, key).stream().map(JsonValue::asString).toList();
    }

    public static List<JsonValue> list(JsonValue object, String key) {
        return find(object, key).map(JsonValue::asArray).orElse(List.of());
    }

    public static List<JsonValue> list(JsonValue object, String key, int fewest, int most) {
        List<JsonValue> elements = list(object, key);
        if (elements.size() < fewest) {
            throw place(object, key).reject("'" + key + "' needs at least " + Wording.count(fewest, "element"));
        } else if (elements.size() > most) {
            throw exceeded(place(object, key)::reject, "there are too many", most);
        }
        return elements;
    }

    /** A position in a list of so many things; {@code what} is one of them, as in "location". */
    public static int index(JsonValue object, String key, int count, String what) {
        return index(place(object, key)::reject, number(object, key), count, what);
    }

    public static int index(JsonValue value, int count, String what) {
        return index(value::reject, value.asLong(), count, what);
    }

    public static @Nullable Origin origin(JsonValue object) {
        JsonValue origin = find(object, "origin").orElse(null);
        if (origin == null) {
            return null;
        }
        origin.allowOnly(List.of("file", "line", "name"));
        return new Origin(text(origin, "file"), number(origin, "line", 0, Integer.MAX_VALUE), text(origin, "name"));
    }

    /** A name that is not empty, and is new among those that are taken; it is added to them. */
    public static String declare(JsonValue object, String key, Set<String> taken) {
        String name = text(object, key);
        if (name.isEmpty()) {
            throw place(object, key).reject("'" + key + "' is missing or empty");
        } else if (!taken.add(name)) {
            throw place(object, key).reject("'" + name + "' is declared twice");
        }
        return name;
    }

    public static Rejection exceeded(Scope.Place place, String what, long limit) {
        return place.reject(what + ": the limit of the engine is " + limit);
    }

    public static int index(Scope.Place place, long index, int count, String what) {
        if (index < 0 || index >= count) {
            throw place.reject("there is no " + what + " " + index
                    + (count == 0 ? "" : "; they are numbered 0 to " + (count - 1)));
        }
        return (int) index;
    }
}
