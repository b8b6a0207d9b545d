package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes, reads and fills model objects by reflection. */
public final class Instances {
    private Instances() {}

    public static @Nullable Object get(Field field, @Nullable Object instance) {
        try {
            return field.get(instance);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    public static void set(Field field, Object instance, @Nullable Object value) {
        try {
            field.set(instance, value);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Copies an array with all its rows; anything else is returned as it is. */
    public static @Nullable Object deepCopy(@Nullable Object value) {
        if (value == null || !value.getClass().isArray()) {
            return value;
        }
        int length = Array.getLength(value);
        Class<?> component = value.getClass().getComponentType();
        Object copy = Array.newInstance(component, length);
        System.arraycopy(value, 0, copy, 0, length);
        if (component.isArray()) {
            Object[] rows = (Object[]) copy;
            for (int i = 0; i < length; i++) {
                rows[i] = deepCopy(rows[i]);
            }
        }
        return copy;
    }

    /** Makes instances as deserialization does, without running the class's own constructors. */
    public static Supplier<Object> blanks(Class<?> type) {
        Constructor<?> blank;
        try {
            // By name, as javac warns of any mention of this class, although the JDK exports it for this use.
            Class<?> factory = Class.forName("sun.reflect.ReflectionFactory");
            blank = (Constructor<?>) factory.getMethod("newConstructorForSerialization", Class.class, Constructor.class)
                    .invoke(
                            factory.getMethod("getReflectionFactory").invoke(null),
                            type,
                            Object.class.getConstructor());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Everypath needs the JDK's module jdk.unsupported", e);
        }
        return () -> {
            try {
                return blank.newInstance();
            } catch (ReflectiveOperationException e) {
                throw new IllegalStateException(e);
            }
        };
    }
}
