package dev.everypath.dsl.internal.value;

import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Wire;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Writes immutable values so that equal ones give equal bytes in every process, and reads them back. */
public final class ValueWire {
    private static final int NULL = 0;
    private static final int UNLISTED = -1;
    private static final List<Class<?>> CONTAINERS = List.of(Optional.class, List.class, Set.class, Map.class);

    private final List<Class<?>> classes = new ArrayList<>(CONTAINERS);
    private final Map<Class<?>, Integer> tags = new HashMap<>();
    private final Class<?> model;

    /** A value of a class that is not {@code expected} goes with its name, and is looked for beside the model. */
    public ValueWire(Set<Class<?>> expected, Class<?> model) {
        this.model = model;
        classes.addAll(ValueTypes.SIMPLE);
        expected.stream()
                .filter(type -> type.isRecord() || type.isEnum())
                .sorted(Comparator.comparing(Class::getName))
                .forEach(classes::add);
        classes.forEach(type -> tags.put(type, tags.size() + 1));
    }

    public void write(@Nullable Object value, Wire out) {
        if (value == null) {
            out.write(NULL);
            return;
        }
        Class<?> type = CanonicalOrder.kindOf(value);
        out.write(tags.getOrDefault(type, UNLISTED));
        if (!tags.containsKey(type)) {
            out.write(type.getName());
        }
        if (value instanceof Record) {
            RecordType record = RecordType.of(type);
            for (int i = 0; i < record.size(); i++) {
                write(record.get(value, i), out);
            }
        } else if (CONTAINERS.contains(type)) {
            @Nullable Object[] parts = CanonicalOrder.partsOf(value);
            out.write(parts.length);
            for (Object part : parts) {
                write(part, out);
            }
        } else {
            writeSimple(value, out);
        }
    }

    public @Nullable Object read(Wire in) {
        int tag = in.readInt();
        if (tag == NULL) {
            return null;
        }
        Class<?> type = tag == UNLISTED ? named(in.readText()) : classes.get(tag - 1);
        if (!type.isRecord() && !CONTAINERS.contains(type)) {
            return readSimple(type, in);
        }
        @Nullable
        Object[] parts = new Object[type.isRecord() ? RecordType.of(type).size() : in.readInt()];
        for (int i = 0; i < parts.length; i++) {
            parts[i] = read(in);
        }
        if (type.isRecord()) {
            return record(type, parts);
        } else if (type == Optional.class) {
            return parts.length == 0 ? Optional.empty() : Optional.ofNullable(parts[0]);
        }
        return type == Map.class
                ? new Fixed.OfMap(parts)
                : type == List.class
                        ? new Fixed.OfList(parts)
                        : new Fixed.OfSet<@Nullable Object>(new Fixed.OfList(parts));
    }

    /** Only its constructor can make a record, and that may not take what it has given. */
    private static Object record(Class<?> type, @Nullable Object[] components) {
        RecordType shape = RecordType.of(type);
        Object record = shape.construct(components);
        if (record == null
                || IntStream.range(0, components.length)
                        .anyMatch(i -> !Objects.equals(components[i], shape.get(record, i)))) {
            throw new Rejection(
                    "unsupported-input",
                    null,
                    "the record " + type.getName()
                            + " cannot go to another process, since its constructor refuses or changes the components of an instance");
        }
        return record;
    }

    private static void writeSimple(Object value, Wire out) {
        if (value instanceof Enum<?> constant) {
            out.write(Arrays.asList(constant.getDeclaringClass().getEnumConstants())
                    .indexOf(constant));
        } else if (value instanceof Integer
                || value instanceof Long
                || value instanceof Short
                || value instanceof Byte) {
            out.write(((Number) value).longValue());
        } else if (value instanceof Boolean truth) {
            out.write(truth ? 1 : 0);
        } else if (value instanceof Double number) {
            // Its text differs between JDKs. The last bits are mostly zero, and reversed they take no room.
            out.write(Long.reverse(Double.doubleToLongBits(number)));
        } else if (value instanceof Float number) {
            out.write(Integer.reverse(Float.floatToIntBits(number)));
        } else {
            out.write(value.toString());
        }
    }

    private static Object readSimple(Class<?> type, Wire in) {
        if (type.isEnum()) {
            return type.getEnumConstants()[in.readInt()];
        }
        return switch (type.getSimpleName()) {
            case "Integer" -> Integer.valueOf(in.readInt());
            case "Long" -> Long.valueOf(in.read());
            case "Short" -> Short.valueOf((short) in.read());
            case "Byte" -> Byte.valueOf((byte) in.read());
            case "Boolean" -> Boolean.valueOf(in.read() != 0);
            case "String" -> in.readText();
            case "Character" -> Character.valueOf(in.readText().charAt(0));
            case "Float" -> Float.valueOf(Float.intBitsToFloat(Integer.reverse(in.readInt())));
            case "Double" -> Double.valueOf(Double.longBitsToDouble(Long.reverse(in.read())));
            case "BigInteger" -> new BigInteger(in.readText());
            case "BigDecimal" -> new BigDecimal(in.readText());
            case "Duration" -> Duration.parse(in.readText());
            case "Instant" -> Instant.parse(in.readText());
            case "UUID" -> UUID.fromString(in.readText());
            default -> throw new IllegalArgumentException(type + " is no value");
        };
    }

    private Class<?> named(String name) {
        try {
            return Class.forName(name, false, model.getClassLoader());
        } catch (ClassNotFoundException e) {
            throw new IllegalStateException("this process lacks the class " + name, e);
        }
    }
}
