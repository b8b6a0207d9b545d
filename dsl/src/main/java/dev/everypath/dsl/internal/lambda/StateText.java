package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.value.ValueText;
import dev.everypath.engine.internal.space.Collected;
import dev.everypath.engine.internal.space.Value;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How people read a state. Sets and maps are sorted, so that equal values read alike. */
final class StateText {
    private static final String WHOLE = "state";

    /** Puts 2 before 10. */
    private static final Comparator<String> ORDER =
            Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder());

    private StateText() {}

    /** Each component of a record, or else the value as a whole. */
    static Map<String, Value> components(Object state) {
        Map<String, Value> components = new LinkedHashMap<>();
        for (Field field : Shape.of(state).fields()) {
            components.put(field.getName(), value(Instances.get(field, state)));
        }
        return components.isEmpty() ? Map.of(WHOLE, value(state)) : components;
    }

    /** The smallest parts that both states have, and in which they differ, with their values in the first. */
    static Map<String, Value> differences(Object state, Object other) {
        Map<String, Value> found = new LinkedHashMap<>();
        compare("", state, other, found);
        return found;
    }

    private static void compare(String path, @Nullable Object mine, @Nullable Object theirs, Map<String, Value> found) {
        if (text(mine).equals(text(theirs))) {
            return;
        }
        String name = path.isEmpty() ? WHOLE : path;
        if (mine instanceof List<?> list && theirs instanceof List<?> other && list.size() == other.size()) {
            for (int i = 0; i < list.size(); i++) {
                compare(name + "[" + i + "]", list.get(i), other.get(i), found);
            }
        } else if (mine instanceof Map<?, ?> map
                && theirs instanceof Map<?, ?> other
                && text(map.keySet()).equals(text(other.keySet()))) {
            map.keySet().stream()
                    .sorted(Comparator.comparing(StateText::text, ORDER))
                    .forEach(key -> compare(name + "[" + text(key) + "]", map.get(key), other.get(key), found));
        } else if (mine != null && theirs != null && haveSameFields(mine, theirs)) {
            for (Field field : Shape.of(mine).fields()) {
                String part = path.isEmpty() ? field.getName() : path + "." + field.getName();
                compare(part, Instances.get(field, mine), Instances.get(field, theirs), found);
            }
        } else {
            Value whole = value(mine);
            found.put(name, new Value(whole.text(), whole.data(), members(mine, theirs)));
        }
    }

    /** What lets a report show only the members that came and went, if the two are collections of one kind. */
    private static @Nullable Collected members(@Nullable Object mine, @Nullable Object theirs) {
        if (mine == null
                || theirs == null
                || Shape.of(mine).kind() != Shape.of(theirs).kind()) {
            return null;
        }
        return switch (Shape.of(mine).kind()) {
            case LIST, SEQUENCE ->
                new Collected(Collected.Kind.SEQUENCE, elements(mine).toList());
            case BAG ->
                new Collected(
                        Collected.Kind.UNORDERED, elements(mine).sorted(ORDER).toList());
            case MAP ->
                new Collected(
                        Collected.Kind.MAP, entries(mine).flatMap(List::stream).toList());
            default -> null;
        };
    }

    private static boolean haveSameFields(Object one, Object other) {
        return one.getClass() == other.getClass() && Shape.of(one).kind() == Shape.Kind.FIELDS;
    }

    private static Value value(@Nullable Object value) {
        if (value instanceof Boolean truth) {
            return Value.of(truth.booleanValue());
        } else if (value != null && Shape.of(value).kind() == Shape.Kind.WHOLE_NUMBER) {
            return Value.of(((Number) value).longValue());
        }
        return Value.of(text(value));
    }

    /** An action's argument, which need not be fit to be state. */
    static String argument(Object argument) {
        try {
            return text(Fingerprint.take(argument).value());
        } catch (Fingerprint.NoValue anyObject) {
            return String.valueOf(argument);
        }
    }

    static String text(@Nullable Object value) {
        if (value == null) {
            return "null";
        }
        Shape shape = Shape.of(value);
        return switch (shape.kind()) {
            case ENUM -> ((Enum<?>) value).name();
            case WHOLE_NUMBER, TEXT, UNREADABLE ->
                value instanceof String || value instanceof Character ? ValueText.of(value) : value.toString();
            case OPTIONAL ->
                ((Optional<?>) value)
                        .map(inner -> "Optional[" + text(inner) + "]")
                        .orElse("Optional.empty");
            case LIST, SEQUENCE -> joined("[", elements(value), "]");
            case BAG -> joined("{", elements(value).sorted(ORDER), "}");
            case MAP -> joined("{", entries(value).map(entry -> String.join("=", entry)), "}");
            case FIELDS -> fields(value, shape.fields());
        };
    }

    private static Stream<String> elements(Object collection) {
        return Shape.elements(collection).stream().map(StateText::text);
    }

    private static Stream<List<String>> entries(Object map) {
        return ((Map<?, ?>) map)
                .entrySet().stream()
                        .map(entry -> List.of(text(entry.getKey()), text(entry.getValue())))
                        .sorted(Comparator.comparing(entry -> entry.get(0), ORDER));
    }

    private static String fields(Object owner, List<Field> fields) {
        StringJoiner text = new StringJoiner(", ", "[", "]").setEmptyValue("");
        for (Field field : fields) {
            text.add(field.getName() + "=" + text(Instances.get(field, owner)));
        }
        return owner.getClass().getSimpleName() + text;
    }

    private static String joined(String open, Stream<String> parts, String close) {
        return parts.collect(Collectors.joining(", ", open, close));
    }
}
