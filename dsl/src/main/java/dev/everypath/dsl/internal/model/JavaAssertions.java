package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Sees to it that no {@code assert} that a model can reach is switched off. */
public final class JavaAssertions {
    /** The field in which a compiler keeps the switch; it is set for good when its class is initialised. */
    private static final String SWITCH = "$assertionsDisabled";

    private JavaAssertions() {}

    /**
     * For a model that calls code which cannot be read, where any class may have an {@code assert}.
     *
     * @param witness a class beside the model, whose assertions nobody has switched on by name
     * @throws Rejection unless they are on by default
     */
    static void requireEverywhere(Class<?> model, Class<?> witness) {
        if (!witness.desiredAssertionStatus()) {
            throw new Rejection(
                    "usage",
                    null,
                    model.getName() + " runs code whose class file cannot be read, so Everypath cannot"
                            + " switch on the assert statements in it. Run Java with -ea.");
        }
    }

    /** As {@link #enable}, for a top-level class and all that is nested in it. */
    public static void enableInNest(Class<?> host) {
        enable(
                host,
                Arrays.stream(host.getNestMembers())
                        .map(member -> member.getName() + "." + SWITCH)
                        .collect(Collectors.toSet()));
    }

    /** As {@link #enable}, for all the code that these lambdas and other objects can run. */
    public static void enableWhereReached(List<Object> objects) {
        Snapshot contents = new Snapshot(objects);
        List<Class<?>> types = contents.reached().stream()
                .<Class<?>>map(Object::getClass)
                .filter(type -> type.getClassLoader() != null)
                .distinct()
                .toList();
        // Under -ea there is nothing to switch on, which spares a test the reading of its bytecode.
        if (JavaAssertions.class.desiredAssertionStatus() && types.stream().allMatch(Class::desiredAssertionStatus)) {
            return;
        }
        Set<ClassLoader> loaders = new HashSet<>();
        for (Class<?> type : types) {
            if (loaders.add(type.getClassLoader())) {
                Holdings.enableAssertions(type, contents);
            }
        }
    }

    /**
     * Enables assertions in the model's classes and in those whose switch its code reads.
     *
     * @throws Rejection if it is too late for one of them
     */
    static void enable(Class<?> model, Set<String> statics) {
        Set<Class<?>> classes = new LinkedHashSet<>(ModelClass.ancestry(model));
        for (String name : statics) {
            if (name.endsWith("." + SWITCH)) {
                Statics.field(model, name).ifPresent(field -> classes.add(field.getDeclaringClass()));
            }
        }
        // All first, as initialising one class may initialise another.
        for (Class<?> type : classes) {
            Class<?> outermost = type.getNestHost();
            if (outermost.getClassLoader() != null) {
                outermost.getClassLoader().setClassAssertionStatus(outermost.getName(), true);
            }
        }
        for (Class<?> type : classes) {
            for (Field field : type.getDeclaredFields()) {
                if (field.getName().equals(SWITCH)
                        && field.trySetAccessible()
                        && Boolean.TRUE.equals(Statics.value(field))) {
                    throw new Rejection(
                            "usage",
                            null,
                            type.getNestHost().getName() + " has assert statements, but was loaded with assertions off,"
                                    + " so they would never fail. Run Java with -ea.");
                }
            }
        }
    }
}
