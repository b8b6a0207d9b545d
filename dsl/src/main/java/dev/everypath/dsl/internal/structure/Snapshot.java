package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.internal.value.Immutables;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Everything that can be reached from a value, flattened, so that any later change to it shows. */
public final class Snapshot {
    private static final List<String> UNCHANGING = List.of(
            "java.lang.String",
            "java.lang.Boolean",
            "java.lang.Character",
            "java.lang.Byte",
            "java.lang.Short",
            "java.lang.Integer",
            "java.lang.Long",
            "java.lang.Float",
            "java.lang.Double",
            "java.lang.Class",
            "java.math.BigInteger",
            "java.math.BigDecimal",
            "java.util.UUID",
            "java.util.Locale",
            "java.util.OptionalInt",
            "java.util.OptionalLong",
            "java.util.OptionalDouble");
    private static final List<String> OUTPUTS =
            List.of("java.io.Print", "java.util.logging.", "org.slf4j.", "ch.qos.logback.", "org.apache.logging.");

    private final List<@Nullable Object> tokens = new ArrayList<>();
    private final IdentityHashMap<Object, Integer> objects = new IdentityHashMap<>();
    private final List<@Nullable Object> pending = new ArrayList<>();
    private final Set<Class<?>> opaque = new LinkedHashSet<>();

    public Snapshot(@Nullable Object root) {
        pending.add(root);
        for (int i = 0; i < pending.size(); i++) {
            visit(pending.get(i));
        }
    }

    public boolean sameAs(Snapshot other) {
        return Arrays.deepEquals(tokens.toArray(), other.tokens.toArray());
    }

    /** Whether this very object was reached. */
    public boolean holds(Object object) {
        return objects.containsKey(object);
    }

    /** The classes of the objects that were reached and could not be looked into. */
    public Set<Class<?>> opaque() {
        return Collections.unmodifiableSet(opaque);
    }

    /** Everything that was reached, in a fixed order, with repeats. */
    public List<Object> reached() {
        return pending.stream().filter(Objects::nonNull).toList();
    }

    /** Whether nothing that was reached has a way to change. */
    public boolean isImmutable() {
        return opaque.isEmpty()
                && objects.keySet().stream()
                        .allMatch(each -> each instanceof Record
                                || each instanceof Optional<?>
                                || Immutables.isImmutableCollection(each));
    }

    /** The objects that were reached and have a cell or a field that can be written to. */
    public Stream<Object> writable() {
        return objects.keySet().stream().filter(Snapshot::isWritable);
    }

    private static boolean isWritable(Object object) {
        if (object instanceof Optional<?> || Immutables.isImmutableCollection(object) || isOutput(object.getClass())) {
            return false;
        }
        for (Class<?> owner = object.getClass(); owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                // The JDK's objects cannot be looked into, so a final field there may hide anything.
                if (!Modifier.isStatic(field.getModifiers())
                        && (!Modifier.isFinal(field.getModifiers()) || owner.getClassLoader() == null)) {
                    return true;
                }
            }
        }
        return object.getClass().isArray();
    }

    private void visit(@Nullable Object value) {
        if (value == null || isUnchanging(value)) {
            tokens.add(value);
            return;
        }
        tokens.add(value.getClass());
        Integer earlier = objects.putIfAbsent(value, objects.size());
        if (earlier != null) {
            tokens.add(earlier);
        } else if (value instanceof Object[] array) {
            visitAll(Arrays.asList(array));
        } else if (value.getClass().isArray()) {
            tokens.add(Instances.deepCopy(value));
        } else if (!isOutput(value.getClass())) {
            visitFields(value, visitContents(value));
        }
    }

    private static boolean isUnchanging(Object value) {
        String name = value.getClass().getName();
        return value instanceof Enum<?> || UNCHANGING.contains(name) || name.startsWith("java.time.");
    }

    private static boolean isOutput(Class<?> type) {
        for (String prefix : OUTPUTS) {
            if (type.getName().startsWith(prefix)) {
                return true;
            }
        }
        return false;
    }

    /** Looks into the JDK's types, whose fields are closed, through their methods. Returns whether it knew how. */
    private boolean visitContents(Object value) {
        if (value instanceof Collection<?> collection) {
            visitAll(collection);
        } else if (value instanceof Map<?, ?> map) {
            visitAll(map.keySet());
            visitAll(map.values());
        } else if (value instanceof Map.Entry<?, ?> entry) {
            visitAll(Arrays.asList(entry.getKey(), entry.getValue()));
        } else if (value instanceof Optional<?> optional) {
            pending.add(optional.orElse(null));
        } else if (value instanceof AtomicReference<?> reference) {
            pending.add(reference.get());
        } else if (value instanceof Number
                || value instanceof CharSequence
                || value instanceof BitSet
                || value instanceof AtomicBoolean
                || value instanceof Pattern) {
            tokens.add(value.toString());
        } else {
            return false;
        }
        return true;
    }

    private void visitAll(Collection<?> elements) {
        tokens.add(elements.size());
        pending.addAll(elements);
    }

    private void visitFields(Object value, boolean contentsSeen) {
        for (Class<?> owner = value.getClass(); owner != null; owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                int modifiers = field.getModifiers();
                // A container caches its views in transient fields.
                if (Modifier.isStatic(modifiers) || (contentsSeen && Modifier.isTransient(modifiers))) {
                    continue;
                }
                if (owner.getClassLoader() != null && field.trySetAccessible()) {
                    pending.add(Instances.get(field, value));
                } else if (!contentsSeen) {
                    opaque.add(value.getClass());
                }
            }
        }
    }
}
