package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Initial;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.Terminal;
import dev.everypath.processor.internal.spec.Operation;
import dev.everypath.processor.internal.spec.Parameter;
import java.lang.annotation.Annotation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/** Checks a model's annotated methods, and sorts them by their parts. */
final class MethodReader {
    private static final List<Class<? extends Annotation>> ROLES = List.of(
            Action.class,
            Initial.class,
            Invariant.class,
            StepInvariant.class,
            Reachable.class,
            Terminal.class,
            Bound.class,
            Proposition.class);
    private static final Set<String> BUILT_IN_PROPERTIES = Set.of("deadlock", "assert", "progress");
    private static final String NUMBERED_PROPERTY = "(invariant|reach|ltl|ctl)[0-9]+";

    final List<Operation> actions = new ArrayList<>();
    final List<Operation> initials = new ArrayList<>();
    final List<Operation> conditions = new ArrayList<>();
    final List<Operation> sourceMethods = new ArrayList<>();
    final List<ExecutableElement> actionMethods = new ArrayList<>();
    final List<ExecutableElement> conditionMethods = new ArrayList<>();

    private final Members members;
    private final Problems problems;
    private final SourceReader sources;
    private final Function<ExecutableElement, Optional<String>> writtenBy;

    /** The function gives the name of a state field that a method is seen to write. */
    MethodReader(
            Members members,
            Problems problems,
            SourceReader sources,
            Function<ExecutableElement, Optional<String>> writtenBy) {
        this.members = members;
        this.problems = problems;
        this.sources = sources;
        this.writtenBy = writtenBy;
    }

    void read() {
        List<ExecutableElement> annotated = members.methods().stream()
                .filter(method -> !roles(method).isEmpty())
                .toList();
        Map<String, ExecutableElement> byName = new HashMap<>();
        for (ExecutableElement method : members.notOverridden(annotated)) {
            if (byName.put(name(method), method) != null) {
                problems.report(
                        method,
                        "Duplicate",
                        "Another annotated method is also named '%s', and reports know each by its name; rename one",
                        name(method));
            } else if (hasOnePart(method, annotated)) {
                read(method);
            }
        }
        for (ExecutableElement source : sources.methods()) {
            requireNoWrites(source, "A @From method");
            sourceMethods.add(describe(source, givenByCaller(source)));
        }
    }

    static boolean isProperty(ExecutableElement method) {
        return roles(method).contains(Invariant.class)
                || roles(method).contains(StepInvariant.class)
                || roles(method).contains(Reachable.class);
    }

    static boolean isReservedId(String id) {
        return BUILT_IN_PROPERTIES.contains(id) || id.matches(NUMBERED_PROPERTY);
    }

    private boolean hasOnePart(ExecutableElement method, List<ExecutableElement> annotated) {
        List<Class<? extends Annotation>> roles = roles(method);
        boolean standsAlone =
                roles.contains(Action.class) || roles.contains(Initial.class) || roles.contains(StepInvariant.class);
        if ((standsAlone && roles.size() > 1) || roles.containsAll(List.of(Invariant.class, Reachable.class))) {
            problems.report(
                    method,
                    "Roles",
                    "'%s' cannot be both @%s and @%s; write two methods",
                    name(method),
                    roles.get(0).getSimpleName(),
                    roles.get(1).getSimpleName());
            return false;
        }
        for (ExecutableElement other : annotated) {
            if (members.overrides(method, other) && !roles.containsAll(roles(other))) {
                problems.report(
                        method,
                        "Roles",
                        "'%s' overrides a method that is @%s; repeat that annotation, or have none",
                        name(method),
                        roles(other).stream().map(Class::getSimpleName).collect(Collectors.joining(" and @")));
                return false;
            }
        }
        return true;
    }

    private void read(ExecutableElement method) {
        Class<? extends Annotation> role = roles(method).get(0);
        String what = "@" + role.getSimpleName() + " method";
        members.requireAccess(method, what, problems);
        if (Members.has(method, Modifier.STATIC)) {
            problems.report(
                    method,
                    "Static",
                    "%s '%s' is static, so it cannot see the state; remove 'static'",
                    what,
                    name(method));
        }
        TypeKind returned = method.getReturnType().getKind();
        if (role == Action.class || role == Initial.class) {
            if (returned != TypeKind.BOOLEAN && returned != TypeKind.VOID) {
                problems.report(
                        method,
                        "ReturnType",
                        "%s '%s' must return boolean (false when it does not apply) or void",
                        what,
                        name(method));
            }
            List<Parameter> parameters =
                    new ParameterReader(members, problems, sources).read(method, role == Initial.class);
            (role == Action.class ? actions : initials).add(describe(method, parameters));
            if (role == Action.class) {
                actionMethods.add(method);
            }
        } else {
            if (returned != TypeKind.BOOLEAN) {
                problems.report(method, "ReturnType", "%s '%s' must return boolean", what, name(method));
            }
            checkCondition(method, role, what);
            conditions.add(describe(method, givenByCaller(method)));
            conditionMethods.add(method);
        }
    }

    private void checkCondition(ExecutableElement method, Class<? extends Annotation> role, String what) {
        if (isProperty(method) && isReservedId(name(method))) {
            problems.report(
                    method,
                    "ReservedId",
                    "The property id '%s' is kept for Everypath's own use; rename the method",
                    name(method));
        }
        if (role == StepInvariant.class) {
            checkStepInvariant(method);
            return;
        } else if (role != Proposition.class && !method.getParameters().isEmpty()) {
            problems.report(
                    method,
                    "Parameters",
                    "%s '%s' cannot have parameters; loop over the values inside it",
                    what,
                    name(method));
            return;
        }
        for (VariableElement parameter : method.getParameters()) {
            if (!TypeRules.isInteger(parameter.asType()) && !TypeRules.isEnumerable(parameter.asType())) {
                problems.report(
                        parameter,
                        "Parameters",
                        "Parameter '%s' of a proposition must be an integer, a boolean or an enum",
                        parameter);
            } else {
                new Bounds(members, problems).check(parameter);
            }
            members.requireAccess(parameter.asType(), parameter, problems);
        }
        requireNoWrites(method, "A condition");
    }

    private void checkStepInvariant(ExecutableElement method) {
        if (method.getParameters().size() != 1
                || !members.isModelType(method.getParameters().get(0).asType())) {
            problems.report(
                    method,
                    "Parameters",
                    "@StepInvariant method '%s' must take the state before the step, and nothing else: %s(%s before)",
                    name(method),
                    name(method),
                    Objects.requireNonNull(method.getEnclosingElement()).getSimpleName());
        }
        requireNoWrites(method, "A condition");
    }

    private void requireNoWrites(ExecutableElement declared, String what) {
        for (ExecutableElement method : members.methods(name(declared))) {
            if (method.equals(declared) || members.overrides(method, declared)) {
                writtenBy
                        .apply(method)
                        .ifPresent(field -> problems.report(
                                method,
                                "WritesState",
                                "%s must not change the state, but '%s' writes '%s'; use a local variable, or move the write to an @Action",
                                what,
                                name(method),
                                field));
            }
        }
    }

    private static List<Parameter> givenByCaller(ExecutableElement method) {
        Parameter.Supply supply =
                roles(method).contains(StepInvariant.class) ? Parameter.Supply.STATE_BEFORE : Parameter.Supply.CALLER;
        return method.getParameters().stream()
                .map(parameter -> Parameter.of(parameter.getSimpleName().toString(), parameter.asType(), supply))
                .toList();
    }

    private static Operation describe(ExecutableElement method, List<Parameter> parameters) {
        return new Operation(name(method), method.getReturnType().getKind() == TypeKind.VOID, parameters);
    }

    static List<Class<? extends Annotation>> roles(ExecutableElement method) {
        return ROLES.stream().filter(role -> method.getAnnotation(role) != null).toList();
    }

    private static String name(ExecutableElement method) {
        return method.getSimpleName().toString();
    }
}
