package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.internal.fairness.Unit;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.util.Types;

/** Checks the {@code fairness}, {@code group} and {@code per} of a model's actions. */
final class FairnessReader {
    private final List<ExecutableElement> actions;
    private final Problems problems;
    private final Types types;
    private final Map<String, Member> firstOfGroup = new HashMap<>();

    /** An action of a group, with the names and types of the parameters that split it. */
    private record Member(ExecutableElement method, Fairness fairness, List<String> names, List<String> types) {
        String split() {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < names.size(); i++) {
                text.append(i == 0 ? "" : ", ").append(types.get(i)).append(' ').append(names.get(i));
            }
            return names.isEmpty() ? "nothing" : "(" + text + ")";
        }
    }

    FairnessReader(List<ExecutableElement> actions, Problems problems, Types types) {
        this.actions = actions;
        this.problems = problems;
        this.types = types;
    }

    void check() {
        actions.forEach(this::check);
    }

    private void check(ExecutableElement method) {
        Action action = method.getAnnotation(Action.class);
        if (action.fairness() == Fairness.NONE) {
            if (!action.group().isEmpty() || !List.of(action.per()).equals(Unit.EVERY_PARAMETER)) {
                problems.report(
                        method,
                        "Fairness",
                        "'%s' says who is owed fairness, but '%s' has none; add fairness = Fairness.WEAK or STRONG",
                        action.group().isEmpty() ? "per" : "group",
                        method.getSimpleName());
            }
            return;
        }
        Map<String, String> parameters = new LinkedHashMap<>();
        method.getParameters()
                .forEach(parameter -> parameters.put(
                        parameter.getSimpleName().toString(),
                        types.erasure(parameter.asType()).toString()));
        List<String> split = Unit.splitting(action, List.copyOf(parameters.keySet()));
        if (areParameters(method, split, parameters.keySet())
                && !action.group().isEmpty()
                && isGroupName(method, action.group())) {
            List<String> splitTypes = split.stream().map(parameters::get).collect(Collectors.toList());
            join(action.group(), new Member(method, action.fairness(), split, splitTypes));
        }
    }

    private boolean areParameters(ExecutableElement method, List<String> split, Set<String> parameters) {
        Set<String> seen = new HashSet<>();
        for (String name : split) {
            if (!parameters.contains(name) && !KnownNames.require(method, "'per'", problems)) {
                return false;
            } else if (!parameters.contains(name)) {
                problems.report(
                        method,
                        "Fairness",
                        "'per' names '%s', but '%s' has %s",
                        name,
                        method.getSimpleName(),
                        parameters.isEmpty() ? "no parameters" : "only " + Spelling.list(parameters));
                return false;
            } else if (!seen.add(name)) {
                problems.report(method, "Fairness", "'per' names '%s' twice", name);
                return false;
            }
        }
        return true;
    }

    private boolean isGroupName(ExecutableElement method, String group) {
        if (!SourceVersion.isIdentifier(group)) {
            problems.report(method, "Fairness", "The group \"%s\" needs a name such as a method could have", group);
            return false;
        } else if (actions.stream().anyMatch(action -> action.getSimpleName().contentEquals(group))) {
            problems.report(
                    method,
                    "Fairness",
                    "The group '%s' has the name of an action, and reports know each by its name; rename the group",
                    group);
            return false;
        }
        return true;
    }

    private void join(String group, Member member) {
        Member first = firstOfGroup.computeIfAbsent(group, unused -> member);
        if (first.fairness() != member.fairness()) {
            problems.report(
                    member.method(),
                    "Fairness",
                    "The group '%s' counts as one action, but '%s' is %s and '%s' is %s; give them the same fairness",
                    group,
                    first.method().getSimpleName(),
                    first.fairness(),
                    member.method().getSimpleName(),
                    member.fairness());
        } else if (!first.types().equals(member.types())) {
            problems.report(
                    member.method(),
                    "Fairness",
                    "The group '%s' is split by %s in '%s', but by %s in '%s'; name parameters of the same types with 'per', or none with per = {}",
                    group,
                    first.split(),
                    first.method().getSimpleName(),
                    member.split(),
                    member.method().getSimpleName());
        }
    }
}
