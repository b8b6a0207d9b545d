package dev.everypath.dsl.internal.value;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** How people read a value. None of the model's own {@code toString} methods is run. */
public final class ValueText {
    private ValueText() {}

    public static String of(@Nullable Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.name();
        } else if (value instanceof Character character) {
            boolean printable = character >= ' ' && character <= '~';
            return printable ? "'" + character + "'" : String.format("'\\u%04x'", (int) character);
        } else if (value instanceof String text) {
            return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
        } else if (value instanceof Record) {
            return ofRecord(value);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(present -> "Optional[" + of(present) + "]").orElse("Optional.empty");
        } else if (value instanceof List<?> list) {
            return list.stream().map(ValueText::of).collect(Collectors.joining(", ", "[", "]"));
        } else if (value instanceof Set<?> set) {
            return Arrays.stream(CanonicalOrder.sorted(set))
                    .map(ValueText::of)
                    .collect(Collectors.joining(", ", "{", "}"));
        } else if (value instanceof Map<?, ?> map) {
            return ofPairs(CanonicalOrder.sorted(map));
        }
        return value == null || ValueTypes.isSimple(value.getClass())
                ? String.valueOf(value)
                : "an instance of " + value.getClass().getName();
    }

    private static String ofRecord(Object record) {
        RecordType type = RecordType.of(record.getClass());
        String name = record.getClass().getSimpleName();
        StringJoiner text = new StringJoiner(", ", name + "[", "]").setEmptyValue(name);
        for (int i = 0; i < type.size(); i++) {
            text.add(type.name(i) + "=" + of(type.get(record, i)));
        }
        return text.toString();
    }

    private static String ofPairs(@Nullable Object[] pairs) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (int i = 0; i < pairs.length; i += 2) {
            text.add(of(pairs[i]) + "=" + of(pairs[i + 1]));
        }
        return text.toString();
    }
}
