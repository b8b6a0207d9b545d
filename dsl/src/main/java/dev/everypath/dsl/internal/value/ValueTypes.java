package dev.everypath.dsl.internal.value;

import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;

/** What a class alone says about its instances. */
public final class ValueTypes {
    /** The JDK's immutable types that can be state. Each is comparable. */
    public static final List<Class<?>> SIMPLE = List.of(
            String.class,
            Boolean.class,
            Character.class,
            Byte.class,
            Short.class,
            Integer.class,
            Long.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            Duration.class,
            Instant.class,
            UUID.class);

    private ValueTypes() {}

    /** Whether it has no parts, and its natural order is the canonical one. */
    public static boolean isSimple(Class<?> type) {
        return type.isPrimitive() || type.isEnum() || SIMPLE.contains(type);
    }

    /** Whether a field of this type holds a value, and not an object that steps change. */
    public static boolean isValue(Class<?> type) {
        return isSimple(type) || type.isRecord() || type == Optional.class || isChoice(type);
    }

    /** Whether it is simple, or a record or a sealed interface of such. A final field of it is a constant. */
    public static boolean isImmutable(Class<?> type) {
        return isImmutable(type, new HashSet<>());
    }

    /** Whether every instance is immutable, in its canonical form and of limited depth, so that none need be walked. */
    public static boolean isFlat(JavaType type) {
        return isFlat(type, new HashSet<>());
    }

    private static boolean isChoice(Class<?> type) {
        return type.isInterface() && type.isSealed();
    }

    private static boolean isImmutable(Class<?> type, Set<Class<?>> assumed) {
        if (isSimple(type) || !(type.isRecord() || isChoice(type))) {
            return isSimple(type);
        }
        Stream<Class<?>> parts = type.isRecord()
                ? Arrays.stream(type.getRecordComponents()).map(RecordComponent::getType)
                : Arrays.stream(type.getPermittedSubclasses());
        return !assumed.add(type) || parts.allMatch(part -> isImmutable(part, assumed));
    }

    private static boolean isFlat(JavaType type, Set<Class<?>> open) {
        Class<?> raw = type.raw();
        if (isSimple(raw) || !isValue(raw)) {
            return isSimple(raw);
        } else if (raw == Optional.class) {
            return isFlat(type.argument(0), open);
        } else if (!open.add(raw)) {
            return false;
        }
        Stream<JavaType> parts = raw.isRecord()
                ? Arrays.stream(raw.getRecordComponents())
                        .map(part -> JavaType.of(part.getGenericType(), type.variables(Map.of())))
                : Arrays.stream(raw.getPermittedSubclasses()).map(JavaType::of);
        boolean flat = parts.allMatch(part -> isFlat(part, open));
        open.remove(raw);
        return flat;
    }
}
