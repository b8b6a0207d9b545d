package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.internal.bytecode.ParameterNames;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What generated code takes for granted about a model's members, a line for each. The processor writes the lines from
 * what it saw, and they must still be true when the model runs: a superclass may have been compiled again since.
 * Bodies, ranges and fairness are not among them, as those are read when the model runs.
 */
public final class Assumptions {
    private Assumptions() {}

    /** The line for a state field. Types are erased, and go by their canonical names. */
    public static String field(String name, boolean isFinal, String type) {
        return name + ": " + (isFinal ? "final " : "") + type;
    }

    /** The line for a method. */
    public static String method(String name, boolean returnsVoid, List<String> parameters) {
        return name + ": " + (returnsVoid ? "void" : "") + "(" + String.join(", ", parameters) + ")";
    }

    /** A parameter in a method's line; {@code from} is the member that supplies it, or empty. */
    public static String parameter(String type, boolean isIndex, String from) {
        return type + (isIndex ? " index" : "") + (from.isEmpty() ? "" : " from " + from);
    }

    /** Refuses a model of which one of these lines is not true, or whose parameters now have other names. */
    static void require(ModelClass model, List<String> assumed) {
        Set<String> actual = lines(model);
        for (String line : assumed) {
            if (!actual.contains(line)) {
                throw ModelClass.stale(model.type(), line.substring(0, line.indexOf(':')));
            }
        }
        ParameterNames names = new ParameterNames(model.type().getClassLoader());
        for (ModelMethod method : model.methods()) {
            List<String> seen = method.parameterNames();
            if (!ParameterNames.areMadeUp(seen)
                    && !names.of(method.declaration()).orElse(seen).equals(seen)) {
                throw ModelClass.stale(model.type(), method.name());
            }
        }
    }

    private static Set<String> lines(ModelClass model) {
        Set<String> lines = new HashSet<>();
        for (Field field : model.state()) {
            lines.add(field(
                    field.getName(),
                    Modifier.isFinal(field.getModifiers()),
                    field.getType().getCanonicalName()));
        }
        for (ModelMethod method : model.methods()) {
            boolean choosesArguments = method.is(Action.class) || method.is(Initial.class);
            List<String> parameters = new ArrayList<>();
            for (Parameter parameter : method.declaration().getParameters()) {
                From from = choosesArguments ? parameter.getAnnotation(From.class) : null;
                boolean isIndex = choosesArguments
                        && parameter.getType() == int.class
                        && parameter.isAnnotationPresent(IndexOf.class);
                parameters.add(
                        parameter(parameter.getType().getCanonicalName(), isIndex, from == null ? "" : from.value()));
            }
            lines.add(method(method.name(), method.declaration().getReturnType() == void.class, parameters));
        }
        return lines;
    }
}
