package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.engine.internal.space.Value;
import java.lang.reflect.Array;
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
            add(variables.get(i).name(), values[i], cells);
        }
        return cells;
    }

    /** A call as it would be written, such as {@code prepare(2)}; without arguments, just the name. */
    static String call(String method, List<Object> arguments) {
        if (arguments.isEmpty()) {
            return method;
        }
        StringJoiner call = new StringJoiner(", ", method + "(", ")");
        for (Object argument : arguments) {
            call.add(text(argument));
        }
        return call.toString();
    }

    static String text(Object argument) {
        if (!argument.getClass().isArray()) {
            return single(argument).text();
        }
        StringJoiner cells = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Array.getLength(argument); i++) {
            cells.add(text(Array.get(argument, i)));
        }
        return cells.toString();
    }

    private static void add(String name, @Nullable Object value, Map<String, Value> cells) {
        if (value == null || !value.getClass().isArray()) {
            cells.put(name, single(value));
            return;
        }
        for (int i = 0; i < Array.getLength(value); i++) {
            add(name + "[" + i + "]", Array.get(value, i), cells);
        }
    }

    private static Value single(@Nullable Object value) {
        if (value instanceof Boolean truth) {
            return Value.of(truth.booleanValue());
        } else if (value instanceof Byte
                || value instanceof Short
                || value instanceof Integer
                || value instanceof Long) {
            return Value.of(((Number) value).longValue());
        } else if (value instanceof Character character) {
            boolean printable = character >= ' ' && character <= '~';
            return Value.of(printable ? "'" + character + "'" : String.format("'\\u%04x'", (int) character));
        }
        return Value.of(value instanceof Enum<?> constant ? constant.name() : String.valueOf(value));
    }
}
