package dev.everypath.dsl.internal.value;

import dev.everypath.frontends.internal.datum.Datum;
import dev.everypath.frontends.internal.datum.PrintedDatum;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what a real object says into a value to compare, and a printed argument back into an object. */
public final class JavaData {
    private static final int DEEPEST = 100;

    private JavaData() {}

    /** Anything but a scalar, a record, an array, a collection, a map or an {@code Optional} is known by its {@code toString}. */
    public static Datum of(@Nullable Object value) {
        return of(value, 0);
    }

    private static Datum of(@Nullable Object value, int depth) {
        if (depth > DEEPEST) {
            throw new IllegalArgumentException("the value is nested more than " + DEEPEST + " deep, or holds itself");
        } else if (value == null) {
            return Datum.NULL;
        } else if (value instanceof Enum<?> constant) {
            return Datum.word(constant.name());
        } else if (value instanceof Number || value instanceof Boolean || value instanceof AtomicBoolean) {
            return Datum.word(value.toString());
        } else if (value instanceof Optional<?> optional) {
            return of(optional.orElse(null), depth + 1);
        } else if (value instanceof Map<?, ?> map) {
            return Datum.map(all(map.keySet(), depth), all(map.values(), depth));
        } else if (value instanceof Set<?> set) {
            return Datum.bag(all(set, depth));
        } else if (value instanceof Iterable<?> elements && !(value instanceof Path)) {
            return Datum.sequence(all(elements, depth));
        } else if (value.getClass().isArray()) {
            return Datum.sequence(IntStream.range(0, Array.getLength(value))
                    .mapToObj(i -> of(Array.get(value, i), depth + 1))
                    .toList());
        } else if (value instanceof Record) {
            RecordType type = RecordType.of(value.getClass());
            return new Datum(
                    Datum.Kind.RECORD,
                    value.getClass().getSimpleName(),
                    IntStream.range(0, type.size())
                            .mapToObj(i -> Datum.word(type.name(i)))
                            .toList(),
                    IntStream.range(0, type.size())
                            .mapToObj(i -> of(type.get(value, i), depth + 1))
                            .toList());
        }
        return Datum.string(value.toString());
    }

    private static List<Datum> all(Iterable<?> elements, int depth) {
        List<Datum> data = new ArrayList<>();
        elements.forEach(element -> data.add(of(element, depth + 1)));
        return data;
    }

    /** Makes a scalar, an enum constant, or an array or a record of such; null if the value is none of this type. */
    public static @Nullable Object as(Class<?> type, Datum value) {
        Class<?> boxed = boxed(type);
        if (boxed.isInstance(value.text()) && value.isScalar()) {
            return value.text();
        } else if (value.kind() == Datum.Kind.STRING && boxed != Character.class) {
            Datum spelt = PrintedDatum.read(value.text());
            return spelt.kind() == Datum.Kind.STRING ? null : as(type, spelt);
        } else if (type.isEnum()) {
            return Stream.of(type.getEnumConstants())
                    .filter(constant -> ((Enum<?>) constant).name().equals(value.text()))
                    .findFirst()
                    .orElse(null);
        } else if (type.isSealed()) {
            return Stream.of(type.getPermittedSubclasses())
                    .map(kind -> as(kind, value))
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        } else if (type.isRecord()) {
            return asRecord(type, value);
        } else if (type.isArray()) {
            return value.kind() == Datum.Kind.SEQUENCE ? asArray(type.getComponentType(), value.parts()) : null;
        }
        return value.isScalar() ? asScalar(boxed, value.text()) : null;
    }

    public static Class<?> boxed(Class<?> type) {
        return MethodType.methodType(type).wrap().returnType();
    }

    private static @Nullable Object asRecord(Class<?> type, Datum value) {
        List<Field> fields = RecordType.of(type).fields();
        if (!type.getSimpleName().equals(value.text())) {
            return null;
        }
        @Nullable Object[] components = new Object[fields.size()];
        for (int i = 0; i < components.length; i++) {
            Datum part = value.member(fields.get(i).getName());
            components[i] = part == null || part.equals(Datum.NULL)
                    ? null
                    : as(fields.get(i).getType(), part);
            if (components[i] == null && !Datum.NULL.equals(part)) {
                return null;
            }
        }
        return RecordType.of(type).construct(components);
    }

    private static @Nullable Object asArray(Class<?> cellType, List<Datum> cells) {
        Object array = Array.newInstance(cellType, cells.size());
        for (int i = 0; i < cells.size(); i++) {
            Object cell = as(cellType, cells.get(i));
            if (cell == null) {
                return null;
            }
            Array.set(array, i, cell);
        }
        return array;
    }

    /** The box of this type that the text spells; null if it spells none, or the type is no box. */
    public static @Nullable Object asScalar(Class<?> type, String text) {
        if (type == Boolean.class) {
            return (text.equals("true") || text.equals("false")) ? Boolean.valueOf(text) : null;
        } else if (type == Character.class) {
            return text.length() == 1 ? Character.valueOf(text.charAt(0)) : null;
        }
        Map<Class<?>, Function<String, Object>> parsers = Map.of(
                Integer.class,
                Integer::valueOf,
                Long.class,
                Long::valueOf,
                Short.class,
                Short::valueOf,
                Byte.class,
                Byte::valueOf,
                Double.class,
                Double::valueOf,
                Float.class,
                Float::valueOf);
        Function<String, Object> parser = parsers.get(type);
        try {
            return parser == null ? null : parser.apply(text);
        } catch (NumberFormatException noNumber) {
            return null;
        }
    }
}
