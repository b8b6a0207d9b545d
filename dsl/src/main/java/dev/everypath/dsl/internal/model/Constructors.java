package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds the constructor for arguments that are given as text. */
final class Constructors {
    private Constructors() {}

    static Factory factory(Class<?> type, List<String> arguments) {
        List<Constructor<?>> all = Arrays.stream(type.getDeclaredConstructors())
                .filter(constructor -> !constructor.isSynthetic())
                .sorted(Comparator.comparing(Constructors::signature))
                .toList();
        List<Constructor<?>> matching = all.stream()
                .filter(each -> convert(arguments, each).isPresent())
                .toList();
        if (matching.size() != 1) {
            throw new Rejection(
                    "usage", null, mismatch(type, arguments, matching.isEmpty() ? all : matching, matching.isEmpty()));
        }
        Constructor<?> constructor = matching.get(0);
        constructor.setAccessible(true);
        Object[] values = convert(arguments, constructor).orElseThrow().toArray();
        return new Factory("The constructor of " + type.getSimpleName(), () -> constructor.newInstance(values));
    }

    private static String mismatch(Class<?> type, List<String> arguments, List<Constructor<?>> listed, boolean none) {
        String given = arguments.isEmpty() ? "no arguments" : "the arguments (" + String.join(", ", arguments) + ")";
        String constructors = listed.stream().map(Constructors::signature).collect(Collectors.joining(", "));
        return none
                ? "No constructor of " + type.getSimpleName() + " takes " + given + ". It has: " + constructors
                        + ". Give each argument with --arg, or in the args of @ModelCheck."
                : "Several constructors of " + type.getSimpleName() + " take " + given + ": " + constructors;
    }

    private static String signature(Constructor<?> constructor) {
        return Arrays.stream(constructor.getParameterTypes())
                .map(type -> type.isEnum() ? type.getSimpleName() + " " + names(type) : type.getSimpleName())
                .collect(
                        Collectors.joining(", ", constructor.getDeclaringClass().getSimpleName() + "(", ")"));
    }

    private static List<String> names(Class<?> type) {
        return Arrays.stream((Enum<?>[]) type.getEnumConstants())
                .map(Enum::name)
                .toList();
    }

    private static Optional<List<Object>> convert(List<String> arguments, Constructor<?> constructor) {
        Class<?>[] types = constructor.getParameterTypes();
        if (types.length != arguments.size()) {
            return Optional.empty();
        }
        List<Object> values = new ArrayList<>();
        for (int i = 0; i < types.length; i++) {
            Object value = convert(arguments.get(i), types[i]);
            if (value == null) {
                return Optional.empty();
            }
            values.add(value);
        }
        return Optional.of(values);
    }

    private static @Nullable Object convert(String text, Class<?> type) {
        if (type.isEnum()) {
            return Scalars.value(type, names(type).indexOf(text) + 1L);
        }
        try {
            return switch (type.getName()) {
                case "java.lang.String" -> text;
                case "boolean", "java.lang.Boolean" ->
                    (text.equals("true") || text.equals("false")) ? Boolean.valueOf(text) : null;
                case "char", "java.lang.Character" -> text.length() == 1 ? Character.valueOf(text.charAt(0)) : null;
                case "byte", "java.lang.Byte" -> Byte.valueOf(text);
                case "short", "java.lang.Short" -> Short.valueOf(text);
                case "int", "java.lang.Integer" -> Integer.valueOf(text);
                case "long", "java.lang.Long" -> Long.valueOf(text);
                case "float", "java.lang.Float" -> Float.valueOf(text);
                case "double", "java.lang.Double" -> Double.valueOf(text);
                default -> null;
            };
        } catch (NumberFormatException notANumber) {
            return null;
        }
    }
}
