package dev.everypath.processor.internal.read;

import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.processor.internal.spec.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Checks the field or method that a {@code @From} names. */
final class SourceReader {
    private final Members members;
    private final Problems problems;
    private final Types types;
    private final StateTypes stateTypes;
    private final Set<ExecutableElement> methods = new LinkedHashSet<>();

    SourceReader(Members members, Problems problems, StateTypes stateTypes, ProcessingEnvironment environment) {
        this.stateTypes = stateTypes;
        this.members = members;
        this.problems = problems;
        this.types = environment.getTypeUtils();
    }

    /** The methods that have been named so far. */
    Set<ExecutableElement> methods() {
        return methods;
    }

    Parameter read(VariableElement parameter, String member, List<Parameter> earlier) {
        String name = parameter.getSimpleName().toString();
        Optional<VariableElement> field =
                members.field(member).filter(found -> Members.isState(found) || Members.isConstant(found));
        List<ExecutableElement> named = members.methods(member);
        if (named.size() + field.stream().count() > 1) {
            problems.report(
                    parameter,
                    "From",
                    "@From(\"%s\") could mean several members; give the one that it means a name of its own",
                    member);
        } else if (field.isPresent()) {
            checkElements(parameter, member, stateTypes.typeOf(field.get()));
            Parameter.Supply supply =
                    Members.isState(field.get()) ? Parameter.Supply.STATE_FIELD : Parameter.Supply.CONSTANT_FIELD;
            return new Parameter(name, parameter.asType(), supply, member, List.of());
        } else if (named.size() == 1) {
            checkElements(parameter, member, named.get(0).getReturnType());
            return new Parameter(
                    name,
                    parameter.asType(),
                    Parameter.Supply.METHOD,
                    member,
                    arguments(parameter, named.get(0), earlier));
        } else {
            List<String> known = Stream.<Element>concat(members.fields().stream(), members.methods().stream())
                    .map(element -> element.getSimpleName().toString())
                    .filter(other -> !other.equals(member))
                    .toList();
            problems.report(
                    parameter,
                    "UnknownMember",
                    "@From(\"%s\") names no state field, constant or method of the model%s",
                    member,
                    Spelling.didYouMean(member, known));
        }
        return Parameter.of(name, parameter.asType(), Parameter.Supply.CALLER);
    }

    private List<String> arguments(VariableElement parameter, ExecutableElement method, List<Parameter> earlier) {
        if (methods.add(method)) {
            members.requireAccess(method, "Method", problems);
        }
        List<String> names = new ArrayList<>();
        ExecutableElement taker = (ExecutableElement) Objects.requireNonNull(parameter.getEnclosingElement());
        if (!method.getParameters().isEmpty()
                && !(KnownNames.require(method, "@From", problems) && KnownNames.require(taker, "@From", problems))) {
            return names;
        }
        for (VariableElement needed : method.getParameters()) {
            String name = needed.getSimpleName().toString();
            if (earlier.stream()
                    .noneMatch(given -> given.name().equals(name) && types.isSubtype(given.type(), needed.asType()))) {
                problems.report(
                        parameter,
                        "From",
                        "'%s' takes '%s %s', but no parameter before '%s' has that name and type",
                        method.getSimpleName(),
                        needed.asType(),
                        name,
                        parameter);
            }
            names.add(name);
        }
        return names;
    }

    private void checkElements(VariableElement parameter, String member, TypeMirror source) {
        TypeMirror wanted = parameter.asType();
        TypeMirror element = elementOf(source);
        if (element == null) {
            problems.report(
                    parameter, "From", "@From needs an array or an Iterable, but '%s' gives %s", member, source);
        } else if (!TypeRules.isImmutable(wanted) && !stateTypes.isValue(wanted)) {
            problems.report(
                    parameter,
                    "From",
                    "Parameter '%s' has type %s, which could be changed; use a primitive, an enum, a String or a record of those, or take an index",
                    parameter,
                    wanted);
        } else if (!matches(element, wanted)) {
            problems.report(
                    parameter,
                    "From",
                    "The elements of '%s' have type %s, so parameter '%s' cannot have type %s",
                    member,
                    element,
                    parameter,
                    wanted);
        }
    }

    private boolean matches(TypeMirror element, TypeMirror wanted) {
        if (wanted.getKind().isPrimitive()) {
            return types.isSameType(element, wanted)
                    || types.isSameType(
                            element, types.boxedClass((PrimitiveType) wanted).asType());
        }
        return types.isSubtype(types.erasure(wanted), types.erasure(element))
                || types.isSubtype(types.erasure(element), types.erasure(wanted));
    }

    private @Nullable TypeMirror elementOf(TypeMirror source) {
        if (source.getKind() == TypeKind.ARRAY) {
            return ((ArrayType) source).getComponentType();
        } else if (source.getKind() != TypeKind.DECLARED) {
            return null;
        }
        DeclaredType declared = (DeclaredType) source;
        if (((TypeElement) declared.asElement()).getQualifiedName().contentEquals("java.lang.Iterable")) {
            return declared.getTypeArguments().stream()
                    .map(argument -> argument.getKind() == TypeKind.WILDCARD
                            ? ((WildcardType) argument).getExtendsBound()
                            : argument)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
        }
        return types.directSupertypes(source).stream()
                .map(this::elementOf)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }
}
