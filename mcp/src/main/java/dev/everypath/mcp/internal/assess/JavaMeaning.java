package dev.everypath.mcp.internal.assess;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Terminal;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.processor.internal.load.CompiledModel;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The {@link Meaning} of an annotated class. */
final class JavaMeaning {
    private static final Pattern NAME = Pattern.compile("\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*");
    private static final Pattern ASSERTION = Pattern.compile("\\b(assert\\s|throw\\s+new\\s|assertThat\\()[^;]*;");
    private static final Pattern COMMENT = Pattern.compile("(?s)//[^\\n]*|/\\*.*?\\*/");

    private final CompiledModel model;
    private final MethodDigests digests;
    private final List<Method> methods = new ArrayList<>();

    JavaMeaning(CompiledModel model) {
        this.model = model;
        digests = new MethodDigests(model.type());
        for (Class<?> type = model.type(); type != null && type != Object.class; type = type.getSuperclass()) {
            methods.addAll(List.of(type.getDeclaredMethods()));
        }
        methods.sort(Comparator.comparing(Method::toString));
    }

    /** The code of the method that is the property, or of those that its text names. */
    Map<String, String> terms(Goal goal) {
        return methodsNamedIn(goal.text().isEmpty() ? goal.id() : goal.text());
    }

    /** The digest of each, by its name. */
    Map<String, String> methodsNamedIn(String text) {
        Set<String> names =
                NAME.matcher(text).results().map(name -> name.group()).collect(Collectors.toSet());
        Map<String, String> terms = new TreeMap<>();
        methods.stream()
                .filter(method -> names.contains(method.getName()))
                .forEach(method -> terms.merge(
                        method.getName() + "()",
                        digests.of(method),
                        (one, other) -> one.equals(other) ? one : Meaning.digest(one + other)));
        return terms;
    }

    Set<String> assumptions() {
        Set<String> assumptions = new LinkedHashSet<>();
        if (model.type().getAnnotation(Model.class).allowDeadlock()) {
            assumptions.add("deadlock is allowed");
        }
        for (Method method : methods) {
            Action action = method.getAnnotation(Action.class);
            for (Fairness fairness : List.of(Fairness.WEAK, Fairness.STRONG)) {
                if (action != null && action.fairness().compareTo(fairness) >= 0) {
                    assumptions.add(JsonOutput.spelling(fairness) + " fairness for " + method.getName()
                            + (action.group().isEmpty() ? "" : " in " + action.group()) + " per "
                            + List.of(action.per()));
                }
            }
            if (method.isAnnotationPresent(Bound.class) || method.isAnnotationPresent(Terminal.class)) {
                assumptions.add((method.isAnnotationPresent(Bound.class) ? "the bound " : "the valid end ")
                        + method.getName() + " " + digests.of(method));
            }
        }
        return assumptions;
    }

    /** By their source, since the action around one is what a fix changes. */
    List<String> assertions() {
        return model.sources().stream()
                .flatMap(source -> ASSERTION
                        .matcher(COMMENT.matcher(source.text()).replaceAll(" "))
                        .results())
                .map(statement -> statement.group().replaceAll("\\s+", " "))
                .toList();
    }
}
