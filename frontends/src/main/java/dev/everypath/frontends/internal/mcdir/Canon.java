package dev.everypath.frontends.internal.mcdir;

import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Holds a document to its {@link Shape}, and gives its canonical form. */
final class Canon {
    /** The sum of the depths of all expression nodes, which is what indenting them costs. */
    static final long MOST_WEIGHT = 4_000_000;

    private long weight;

    private Canon() {}

    static JsonObject of(JsonValue document) {
        return new Canon().object(document, Shape.MODEL, 0);
    }

    private JsonObject object(JsonValue json, Shape shape, int outerDepth) {
        List<Shape.Field> fields = shape.fields();
        json.allowOnly(fields.stream().map(Shape.Field::name).toList());
        int depth = shape == Shape.EXPR ? outerDepth + 1 : 0;
        weight += depth;
        if (weight > MOST_WEIGHT) {
            throw Fields.exceeded(json::reject, "the depths of all expression nodes add up to too much", MOST_WEIGHT);
        }
        JsonObject object = new JsonObject();
        for (Shape.Field field : fields) {
            // mcd writes null for an empty list. A null in place of a number would silently be 0, and so is refused.
            Optional<Object> value = (field.isList() || !field.shape().fields().isEmpty()
                            ? Fields.find(json, field.name())
                            : json.optional(field.name()))
                    .map(given ->
                            field.isList() ? list(given, field.shape(), depth) : value(given, field.shape(), depth));
            Object empty = empty(field);
            if (field.written() == Shape.Written.ALWAYS) {
                object.put(
                        field.name(),
                        value.or(() -> Optional.ofNullable(empty))
                                .orElseThrow(() -> json.reject("'" + field.name() + "' is missing")));
            } else if (value.isPresent()
                    && (field.written() == Shape.Written.IF_GIVEN
                            || !value.get().equals(empty))) {
                object.put(field.name(), value.get());
            }
        }
        return object;
    }

    private List<Object> list(JsonValue json, Shape element, int depth) {
        List<Object> values = new ArrayList<>();
        for (JsonValue each : json.asArray()) {
            values.add(value(each, element, depth));
        }
        return values;
    }

    private Object value(JsonValue json, Shape shape, int depth) {
        return switch (shape) {
            case TEXT -> json.asString();
            case NUMBER -> json.asLong();
            case FLAG -> json.asBoolean();
            default -> object(json, shape, depth);
        };
    }

    private static @Nullable Object empty(Shape.Field field) {
        if (field.isList()) {
            return List.of();
        }
        return switch (field.shape()) {
            case TEXT -> "";
            case NUMBER -> 0L;
            case FLAG -> false;
            default -> null;
        };
    }
}
