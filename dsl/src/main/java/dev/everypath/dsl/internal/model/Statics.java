package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Snapshot;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reaches the static fields that an {@link Analysis} names. */
final class Statics {
    private Statics() {}

    /** The static field called {@code internal/ClassName.field}, if it can be read. Its class is not initialised. */
    static Optional<Field> field(Class<?> model, String name) {
        int dot = name.lastIndexOf('.');
        try {
            Field field = Class.forName(name.substring(0, dot).replace('/', '.'), false, model.getClassLoader())
                    .getDeclaredField(name.substring(dot + 1));
            return Optional.of(field)
                    .filter(found -> Modifier.isStatic(found.getModifiers()) && found.trySetAccessible());
        } catch (ReflectiveOperationException | LinkageError absent) {
            return Optional.empty();
        }
    }

    /** What those of these static fields hold that hold something mutable. */
    static Map<Field, Snapshot> mutable(Class<?> model, Set<String> names) {
        Map<Field, Snapshot> held = new LinkedHashMap<>();
        names.forEach(name -> field(model, name).ifPresent(field -> held.put(field, new Snapshot(value(field)))));
        held.values().removeIf(Snapshot::isImmutable);
        return held;
    }

    /** The field's value, or a {@link Rejection} if its class fails to initialise. */
    static @Nullable Object value(Field field) {
        String name = "The static initialiser of " + field.getDeclaringClass().getSimpleName();
        return ((Optional<?>) new Factory(name, () -> Optional.ofNullable(Instances.get(field, null))).build())
                .orElse(null);
    }
}
