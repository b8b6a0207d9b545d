package dev.everypath.dsl.internal.model;

import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Constructor;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;

/** Finds the constructor for arguments that are given as text. */
final class Constructors {
    private Constructors() {}

    static Factory factory(Class<?> type, List<String> arguments) {
        List<Constructor<?>> all = Arrays.stream(type.getDeclaredConstructors())
                .filter(constructor -> !constructor.isSynthetic())
                .sorted(Comparator.comparing(TextArguments::signature))
                .toList();
        List<Constructor<?>> matching = all.stream()
                .filter(each -> TextArguments.convert(arguments, each).isPresent())
                .toList();
        if (matching.size() != 1) {
            throw new Rejection(
                    "usage", null, mismatch(type, arguments, matching.isEmpty() ? all : matching, matching.isEmpty()));
        }
        Constructor<?> constructor = matching.get(0);
        constructor.setAccessible(true);
        Object[] values =
                TextArguments.convert(arguments, constructor).orElseThrow().toArray();
        return new Factory("The constructor of " + type.getSimpleName(), () -> constructor.newInstance(values));
    }

    private static String mismatch(Class<?> type, List<String> arguments, List<Constructor<?>> listed, boolean none) {
        String given = TextArguments.describe(arguments);
        String constructors = listed.stream().map(TextArguments::signature).collect(Collectors.joining(", "));
        return none
                ? "No constructor of " + type.getSimpleName() + " takes " + given + ". It has: " + constructors
                        + ". Give each argument with --arg, or in the args of @ModelCheck."
                : "Several constructors of " + type.getSimpleName() + " take " + given + ": " + constructors;
    }
}
