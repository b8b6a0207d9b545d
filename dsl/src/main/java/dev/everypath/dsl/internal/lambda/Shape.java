package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.value.Immutables;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Queue;
import java.util.Set;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the instances of one class are, as parts of a state.
 *
 * @param salt tells this shape from others in a fingerprint; it is one for all lists, for all sets and for all maps
 * @param isFixed whether an instance holds the same parts for ever
 * @param hasOwnEquals whether someone wrote its {@code equals}, which may then compare parts that have none
 * @param objection why it cannot be state, or null
 */
record Shape(
        Kind kind,
        long salt,
        List<Field> fields,
        boolean isFixed,
        boolean hasOwnEquals,
        @Nullable String objection) {

    enum Kind {
        ENUM,
        WHOLE_NUMBER,
        /** A value of the JDK's that its text describes in full. */
        TEXT,
        OPTIONAL,
        LIST,
        /** A set, or a collection with an {@code equals} that is taken to ignore order. */
        BAG,
        MAP,
        /** An array or a queue. */
        SEQUENCE,
        FIELDS,
        UNREADABLE
    }

    private static final Set<Class<?>> WHOLE_NUMBERS = Set.of(Byte.class, Short.class, Integer.class, Long.class);

    private static final Set<Class<?>> TEXTS = Set.of(
            String.class,
            Boolean.class,
            Character.class,
            Float.class,
            Double.class,
            BigInteger.class,
            BigDecimal.class,
            UUID.class,
            URI.class,
            Class.class,
            OptionalInt.class,
            OptionalLong.class,
            OptionalDouble.class);

    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return examine(type);
        }
    };

    static Shape of(Object value) {
        return SHAPES.get(value.getClass());
    }

    /** The elements of a collection or an array. */
    static Collection<?> elements(Object value) {
        return value instanceof Collection<?> collection
                ? collection
                : IntStream.range(0, Array.getLength(value))
                        .mapToObj(index -> Array.get(value, index))
                        .toList();
    }

    private static Shape examine(Class<?> type) {
        boolean fixed = Immutables.isImmutableInJdk(type);
        if (Enum.class.isAssignableFrom(type)) {
            return plain(Kind.ENUM, type, true);
        } else if (WHOLE_NUMBERS.contains(type)) {
            return plain(Kind.WHOLE_NUMBER, type, true);
        } else if (TEXTS.contains(type) || isDateOrTime(type) || type == BitSet.class) {
            return plain(Kind.TEXT, type, type != BitSet.class);
        } else if (type == Optional.class) {
            return plain(Kind.OPTIONAL, type, true);
        } else if (type.isArray()) {
            return sequence(type, "an array equals only itself; use a List");
        } else if (type.isRecord()) {
            return withFields(type);
        } else if (addsFieldsToCollection(type)) {
            return unreadable(type, type.getName() + " adds fields to a collection; keep them beside it, in a record");
        } else if (List.class.isAssignableFrom(type)) {
            return plain(Kind.LIST, List.class, fixed);
        } else if (Set.class.isAssignableFrom(type)) {
            return plain(Kind.BAG, Set.class, fixed);
        } else if (Map.class.isAssignableFrom(type)) {
            return plain(Kind.MAP, Map.class, fixed);
        } else if (Collection.class.isAssignableFrom(type)) {
            return equalsOf(type).getDeclaringClass() == Object.class
                    ? sequence(type, "a " + type.getSimpleName() + " equals only itself; use a List")
                    : plain(Queue.class.isAssignableFrom(type) ? Kind.SEQUENCE : Kind.BAG, type, false);
        }
        return withFields(type);
    }

    /** Such as a subclass of {@code ArrayList}, whose own fields neither its elements nor its {@code equals} show. */
    private static boolean addsFieldsToCollection(Class<?> type) {
        boolean hasFields = false;
        Class<?> base = type;
        for (; base.getClassLoader() != null; base = Objects.requireNonNull(base.getSuperclass())) {
            hasFields |= ownFields(base).stream().anyMatch(field -> !field.isSynthetic());
        }
        boolean isCollection = Collection.class.isAssignableFrom(base) || Map.class.isAssignableFrom(base);
        return hasFields && isCollection && !Modifier.isAbstract(base.getModifiers());
    }

    private static List<Field> ownFields(Class<?> type) {
        return Arrays.stream(type.getDeclaredFields())
                .filter(field -> (field.getModifiers() & (Modifier.STATIC | Modifier.TRANSIENT)) == 0)
                .toList();
    }

    private static Shape unreadable(Class<?> type, String objection) {
        return new Shape(Kind.UNREADABLE, Fingerprint.ofText(type.getName()), List.of(), false, false, objection);
    }

    private static boolean isDateOrTime(Class<?> type) {
        return type.getPackageName().equals("java.time") && !InstantSource.class.isAssignableFrom(type);
    }

    private static Shape plain(Kind kind, Class<?> family, boolean fixed) {
        return new Shape(kind, Fingerprint.ofText(family.getName()), List.of(), fixed, false, null);
    }

    private static Shape sequence(Class<?> type, String objection) {
        return new Shape(Kind.SEQUENCE, Fingerprint.ofText(type.getName()), List.of(), false, false, objection);
    }

    private static Shape withFields(Class<?> type) {
        List<Field> fields = new ArrayList<>();
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            fields.addAll(0, ownFields(owner));
        }
        boolean isJdk = type.getClassLoader() == null && type != Object.class;
        if (isJdk || !fields.stream().allMatch(Field::trySetAccessible)) {
            String advice = isJdk ? "use a record, a List, a Set or a Map" : "open its package to Everypath";
            return unreadable(type, "the contents of a " + type.getName() + " cannot be read; " + advice);
        }
        Method equals = equalsOf(type);
        boolean hasNone = equals.getDeclaringClass() == Object.class;
        // The equals that a compiler gives a record is final.
        boolean isGiven = type.isRecord() && Modifier.isFinal(equals.getModifiers());
        String name = type.isSynthetic() ? "a lambda" : "an instance of " + type.getName();
        return new Shape(
                Kind.FIELDS,
                Fingerprint.ofText(type.getName()),
                List.copyOf(fields),
                fields.stream().allMatch(field -> Modifier.isFinal(field.getModifiers())),
                !hasNone && !isGiven,
                hasNone ? name + " equals only itself; use a record or an enum, or write equals" : null);
    }

    private static Method equalsOf(Class<?> type) {
        try {
            return type.getMethod("equals", Object.class);
        } catch (NoSuchMethodException impossible) {
            throw new LinkageError("every class has equals", impossible);
        }
    }
}
