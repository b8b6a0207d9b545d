package dev.everypath.dsl.internal.check;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Asks a public object for what lies behind it, by reflection, so that its public methods need show no internal type. */
public final class Internals {
    private Internals() {}

    /** Calls a method without parameters that is not public. */
    public static <T> T ask(Object owner, String name, Class<T> type) {
        try {
            Method method = owner.getClass().getDeclaredMethod(name);
            method.setAccessible(true);
            return type.cast(method.invoke(owner));
        } catch (InvocationTargetException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(failure);
        } catch (ReflectiveOperationException missing) {
            throw new LinkageError(owner.getClass().getSimpleName() + " has no " + name + "()", missing);
        }
    }
}
