package dev.everypath.dsl.internal.value;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The order in which sets and maps of the state are iterated. It depends on contents alone, and agrees with
 * {@code equals}: null first, simple values in their natural order, records by class name and then component by
 * component, and collections element by element.
 */
public enum CanonicalOrder implements Comparator<@Nullable Object> {
    INSTANCE;

    @Override
    @SuppressWarnings("unchecked") // two instances of one simple type
    public int compare(@Nullable Object first, @Nullable Object second) {
        if (first == second) {
            return 0;
        } else if (first == null || second == null) {
            return first == null ? -1 : 1;
        }
        Class<?> kind = kindOf(first);
        Class<?> other = kindOf(second);
        if (kind != other) {
            return kind.getName().compareTo(other.getName());
        } else if (first instanceof Record) {
            return compareRecords(first, second);
        } else if (first instanceof BigDecimal number && number.compareTo((BigDecimal) second) == 0) {
            return Integer.compare(number.scale(), ((BigDecimal) second).scale());
        } else if (first instanceof Comparable<?>) {
            return ((Comparable<Object>) first).compareTo(second);
        }
        return Arrays.compare(partsOf(first), partsOf(second), this);
    }

    /** The elements of a set in this order. */
    public static @Nullable Object[] sorted(Collection<?> elements) {
        @Nullable Object[] sorted = elements.toArray();
        if (!(elements instanceof TreeSet<?> tree && tree.comparator() == INSTANCE)) {
            Arrays.sort(sorted, INSTANCE);
        }
        return sorted;
    }

    /** The keys of a map in this order, each followed by its value. */
    public static @Nullable Object[] sorted(Map<?, ?> map) {
        List<Map.Entry<?, ?>> entries = new ArrayList<>(map.entrySet());
        entries.sort((first, second) -> INSTANCE.compare(first.getKey(), second.getKey()));
        @Nullable Object[] pairs = new Object[2 * entries.size()];
        for (int i = 0; i < entries.size(); i++) {
            pairs[2 * i] = entries.get(i).getKey();
            pairs[2 * i + 1] = entries.get(i).getValue();
        }
        return pairs;
    }

    private int compareRecords(Object first, Object second) {
        RecordType type = RecordType.of(first.getClass());
        int order = 0;
        for (int i = 0; order == 0 && i < type.size(); i++) {
            order = compare(type.get(first, i), type.get(second, i));
        }
        return order;
    }

    static Class<?> kindOf(Object value) {
        if (value instanceof Enum<?> constant) {
            return constant.getDeclaringClass();
        } else if (value instanceof Record || value instanceof Number || value instanceof String) {
            return value.getClass();
        } else if (value instanceof List<?>) {
            return List.class;
        }
        return value instanceof Set<?> ? Set.class : value instanceof Map<?, ?> ? Map.class : value.getClass();
    }

    /** What is no value has no parts here. It can be looked for in a set, and is never found. */
    static @Nullable Object[] partsOf(Object value) {
        if (value instanceof List<?> list) {
            return list.toArray();
        } else if (value instanceof Set<?> set) {
            return sorted(set);
        } else if (value instanceof Map<?, ?> map) {
            return sorted(map);
        }
        return value instanceof Optional<?> optional ? optional.stream().toArray() : new Object[0];
    }
}
