package dev.everypath.dsl.internal.value;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks, copies and hashes values. Only records that hold collections or themselves need the walk. */
public final class Immutables {
    private static final int MAX_DEPTH = 300;
    private static final List<String> IMMUTABLE_COLLECTIONS = List.of(
            "java.util.ImmutableCollections$",
            "java.util.Collections$Empty",
            "java.util.Collections$Singleton",
            "java.util.Collections$CopiesList");

    private Immutables() {}

    /** Whether nobody can change which elements this collection or map has. */
    public static boolean isImmutableCollection(Object collection) {
        return collection instanceof Fixed || isImmutableInJdk(collection.getClass());
    }

    /** Whether this is a class behind {@code List.of}, {@code Collections.emptyMap} or their like. */
    public static boolean isImmutableInJdk(Class<?> collection) {
        String name = collection.getName();
        for (String prefix : IMMUTABLE_COLLECTIONS) {
            if (name.startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** Why this is no value, as words that follow the name of the place that holds it; null if it is one. */
    public static @Nullable String flaw(@Nullable Object value) {
        return flaw(value, null, 0, 0);
    }

    /** Whether it is nested past the limit or holds itself, so that no other walk over it may be tried. */
    public static boolean isTooDeep(@Nullable Object value) {
        return isTooDeep(value, 0);
    }

    /** An equal value whose collections cannot change, and are iterated in the canonical order. */
    public static @Nullable Object canonical(@Nullable Object value) {
        if (value == null || value instanceof Fixed) {
            return value;
        } else if (value instanceof Record) {
            return canonicalRecord(value);
        } else if (value instanceof Optional<?> optional) {
            return optional.map(Immutables::canonical);
        } else if (value instanceof List<?> list) {
            return new Fixed.OfList(canonical(list.toArray()));
        } else if (value instanceof Set<?> set) {
            return new Fixed.OfSet<@Nullable Object>(new Fixed.OfList(canonical(CanonicalOrder.sorted(set))));
        }
        return value instanceof Map<?, ?> map ? new Fixed.OfMap(canonical(CanonicalOrder.sorted(map))) : value;
    }

    /** A hash that agrees with {@code equals}. The JDK's sums for sets and maps of small numbers mostly collide. */
    public static int hash(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        int hash = 1;
        if (value instanceof Record) {
            RecordType type = RecordType.of(value.getClass());
            hash = type.hashCode() + (type.isFlat() ? value.hashCode() : 0);
            for (int i = 0; !type.isFlat() && i < type.size(); i++) {
                hash = mix(hash) + hash(type.get(value, i));
            }
        } else if (value instanceof Number || value instanceof Enum<?> || value instanceof String) {
            hash = value.hashCode();
        } else if (value instanceof Optional<?> optional) {
            hash += hash(optional.orElse(null));
        } else if (value instanceof List<?> list) {
            for (Object element : list) {
                hash = mix(hash) + hash(element);
            }
        } else if (value instanceof Set<?> set) {
            for (Object element : set) {
                hash += hash(element);
            }
        } else if (value instanceof Map<?, ?> map) {
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                hash += mix(hash(entry.getKey()) + 31 * hash(entry.getValue()));
            }
        } else {
            hash = value.hashCode();
        }
        return mix(hash);
    }

    public static int mix(int hash) {
        int product = (hash + 1) * 0x9E3779B9;
        return product ^ (product >>> 15);
    }

    /** The value is, or is inside, this component of the owner. */
    private static @Nullable String flaw(@Nullable Object value, @Nullable Object owner, int component, int depth) {
        if (value == null || value instanceof Enum<?> || value instanceof Integer) {
            return null;
        } else if (depth > MAX_DEPTH) {
            return "holds a value that is nested more than " + MAX_DEPTH + " deep, which is the limit";
        } else if (value instanceof Record) {
            RecordType type = RecordType.of(value.getClass());
            String flaw = null;
            for (int i = 0; flaw == null && !type.isFlat() && i < type.size(); i++) {
                flaw = flaw(type.get(value, i), value, i, depth + 1);
            }
            return flaw;
        } else if (value instanceof Optional<?> optional) {
            return flaw(optional.orElse(null), owner, component, depth + 1);
        } else if (value instanceof Collection<?> elements && isImmutableCollection(value)) {
            return firstFlaw(elements, owner, component, depth + 1);
        } else if (value instanceof Map<?, ?> map && isImmutableCollection(value)) {
            String flaw = firstFlaw(map.keySet(), owner, component, depth + 1);
            return flaw != null ? flaw : firstFlaw(map.values(), owner, component, depth + 1);
        }
        return ValueTypes.isSimple(value.getClass()) ? null : describe(value, owner, component);
    }

    private static @Nullable String firstFlaw(Collection<?> values, @Nullable Object owner, int component, int depth) {
        for (Object value : values) {
            String flaw = flaw(value, owner, component, depth);
            if (flaw != null) {
                return flaw;
            }
        }
        return null;
    }

    private static boolean isTooDeep(@Nullable Object value, int depth) {
        if (depth > MAX_DEPTH) {
            return true;
        }
        for (Object part : parts(value)) {
            if (isTooDeep(part, depth + 1)) {
                return true;
            }
        }
        return false;
    }

    private static Collection<? extends @Nullable Object> parts(@Nullable Object value) {
        List<@Nullable Object> parts = new ArrayList<>();
        if (value instanceof Record) {
            RecordType type = RecordType.of(value.getClass());
            for (int i = 0; i < type.size(); i++) {
                parts.add(type.get(value, i));
            }
        } else if (value instanceof Optional<?> optional) {
            optional.ifPresent(parts::add);
        } else if (value instanceof Collection<?> elements) {
            parts.addAll(elements);
        } else if (value instanceof Map<?, ?> map) {
            parts.addAll(map.keySet());
            parts.addAll(map.values());
        }
        return parts;
    }

    private static String describe(Object mutable, @Nullable Object owner, int component) {
        String type = mutable instanceof List<?>
                ? "List"
                : mutable instanceof Set<?> ? "Set" : mutable instanceof Map<?, ?> ? "Map" : null;
        String what =
                (type == null ? "an instance of " + mutable.getClass().getName() : "a " + type) + " that can change";
        String where = owner == null
                ? "holds " + what + " where a value is needed"
                : "holds a record " + owner.getClass().getSimpleName() + " whose '"
                        + RecordType.of(owner.getClass()).name(component) + "' has " + what;
        return where + (type == null ? "; use a record" : "; pass a copy made with " + type + ".copyOf");
    }

    private static Object canonicalRecord(Object record) {
        RecordType type = RecordType.of(record.getClass());
        if (type.isFlat()) {
            return record;
        }
        @Nullable Object[] components = new Object[type.size()];
        boolean differs = false;
        for (int i = 0; i < components.length; i++) {
            Object component = type.get(record, i);
            components[i] = canonical(component);
            differs |= components[i] != component;
        }
        return differs ? type.rebuilt(record, components) : record;
    }

    private static @Nullable Object[] canonical(@Nullable Object[] values) {
        @Nullable Object[] copy = new Object[values.length];
        for (int i = 0; i < copy.length; i++) {
            copy[i] = canonical(values[i]);
        }
        return copy;
    }
}
