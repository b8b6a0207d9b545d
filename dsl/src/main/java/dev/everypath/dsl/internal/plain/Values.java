package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.internal.shape.CollectionShape;
import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.shape.Place;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.dsl.internal.value.ValueText;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.Collected;
import dev.everypath.engine.internal.space.Value;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** How people read a model's values. None of the model's own {@code toString} methods is run for a variable. */
final class Values {
    private Values() {}

    /** Every variable, one cell at a time. Arrays may be missing, or of any length. */
    static Map<String, Value> of(List<Variable> variables, @Nullable Object[] values) {
        Map<String, Value> cells = new LinkedHashMap<>();
        for (int i = 0; i < values.length; i++) {
            add(Place.of(variables.get(i).name()), values[i], cells);
        }
        return cells;
    }

    static Call call(ModelMethod method, List<Object> values) {
        List<Call.Argument> arguments = new ArrayList<>(values.size());
        for (Object value : values) {
            arguments.add(new Call.Argument(method.parameterNames().get(arguments.size()), text(value), value));
        }
        return new Call(method.name(), arguments);
    }

    static String text(Object argument) {
        if (!argument.getClass().isArray()) {
            return ValueText.of(argument);
        }
        StringJoiner cells = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Array.getLength(argument); i++) {
            cells.add(text(Array.get(argument, i)));
        }
        return cells.toString();
    }

    private static void add(Place place, @Nullable Object value, Map<String, Value> cells) {
        if (value instanceof Frozen object && isShownByParts(object.shape())) {
            if (object.shape() instanceof CollectionShape collection) {
                // Without it, a step that only removes the last part would seem to change nothing.
                long size = object.length() / collection.parts().size();
                cells.put(
                        place + ".size", new Value(Long.toString(size), size, new Collected(kind(object), List.of())));
            } else if (object.length() == 0) {
                cells.put(place.toString(), Value.of(object.toString()));
            }
            for (int i = 0; i < object.length(); i++) {
                Place part = object.placeOf(i, place);
                if (!part.equals(place)) {
                    add(part, object.part(i), cells);
                }
            }
        } else if (value != null && value.getClass().isArray()) {
            if (Array.getLength(value) == 0) {
                cells.put(place.toString(), Value.of("[]"));
            }
            for (int i = 0; i < Array.getLength(value); i++) {
                add(place.at(i), Array.get(value, i), cells);
            }
        } else {
            cells.put(place.toString(), single(value));
        }
    }

    /** Components and arrays are, and so is whatever holds mutable objects. The rest reads better on one line. */
    private static boolean isShownByParts(Composite shape) {
        return !(shape instanceof CollectionShape) || shape.parts().stream().anyMatch(Composite.class::isInstance);
    }

    private static Value single(@Nullable Object value) {
        if (value instanceof Boolean truth) {
            return Value.of(truth.booleanValue());
        } else if (value instanceof Byte
                || value instanceof Short
                || value instanceof Integer
                || value instanceof Long) {
            return Value.of(((Number) value).longValue());
        } else if (value instanceof String text) {
            return new Value(ValueText.of(text), text);
        }
        if (value instanceof Frozen object) {
            return new Value(object.toString(), object.toString(), new Collected(kind(object), object.texts()));
        }
        return Value.of(ValueText.of(value));
    }

    private static Collected.Kind kind(Frozen object) {
        return object.shape() instanceof CollectionShape collection
                        && !collection.kind().isSequence()
                ? collection.kind().isMap() ? Collected.Kind.MAP : Collected.Kind.UNORDERED
                : Collected.Kind.SEQUENCE;
    }
}
