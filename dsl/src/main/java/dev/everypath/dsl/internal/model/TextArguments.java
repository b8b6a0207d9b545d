package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.JavaData;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads arguments that are given as text: primitives, strings and enum constants. */
public final class TextArguments {
    private TextArguments() {}

    /** The words for these arguments in a message. */
    public static String describe(List<String> arguments) {
        return arguments.isEmpty() ? "no arguments" : "the arguments (" + String.join(", ", arguments) + ")";
    }

    /** The name and the parameter types, with the constants of each enum. */
    public static String signature(Executable callee) {
        String name = callee instanceof Method
                ? callee.getName()
                : callee.getDeclaringClass().getSimpleName();
        return Arrays.stream(callee.getParameterTypes())
                .map(type -> type.isEnum() ? type.getSimpleName() + " " + names(type) : type.getSimpleName())
                .collect(Collectors.joining(", ", name + "(", ")"));
    }

    private static List<String> names(Class<?> type) {
        return Arrays.stream((Enum<?>[]) type.getEnumConstants())
                .map(Enum::name)
                .toList();
    }

    /** Empty unless each argument fits its parameter. */
    public static Optional<List<Object>> convert(List<String> arguments, Executable callee) {
        Class<?>[] types = callee.getParameterTypes();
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
        return type == String.class ? text : JavaData.asScalar(JavaData.boxed(type), text);
    }
}
