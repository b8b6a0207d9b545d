package dev.everypath.processor.internal.read;

import dev.everypath.dsl.From;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.SizeOf;
import dev.everypath.processor.internal.spec.Parameter;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks that each parameter of an action or an initial method has values to take. */
final class ParameterReader {
    private final Members members;
    private final Problems problems;
    private final SourceReader sources;
    private final Bounds bounds;

    ParameterReader(Members members, Problems problems, SourceReader sources) {
        this.members = members;
        this.problems = problems;
        this.sources = sources;
        this.bounds = new Bounds(members, problems);
    }

    List<Parameter> read(ExecutableElement method, boolean initial) {
        List<Parameter> parameters = new ArrayList<>();
        for (VariableElement parameter : method.getParameters()) {
            members.requireAccess(parameter.asType(), parameter, problems);
            From from = parameter.getAnnotation(From.class);
            if (from == null) {
                parameters.add(fixed(parameter, initial));
            } else {
                if (Bounds.isBounded(parameter) || parameter.getAnnotation(SizeOf.class) != null) {
                    problems.report(
                            parameter,
                            "Domain",
                            "Parameter '%s' takes its values from @From; remove its other annotation",
                            parameter);
                }
                parameters.add(sources.read(parameter, from.value(), parameters));
            }
        }
        return parameters;
    }

    private Parameter fixed(VariableElement parameter, boolean initial) {
        TypeMirror type = parameter.asType();
        SizeOf sizeOf = parameter.getAnnotation(SizeOf.class);
        if (sizeOf == null && !TypeRules.isArray(type)) {
            requireValues(parameter);
        } else if (sizeOf == null || !initial || TypeRules.dimensions(type) != 1) {
            problems.report(
                    parameter,
                    "Domain",
                    "Parameter '%s' cannot be filled: only an @Initial method takes an array, with one dimension and @SizeOf(\"field\")",
                    parameter);
        } else {
            bounds.requireArray(parameter, "SizeOf", sizeOf.value());
            requireValues(parameter);
        }
        boolean index = parameter.getAnnotation(IndexOf.class) != null && type.getKind() == TypeKind.INT;
        return Parameter.of(
                parameter.getSimpleName().toString(), type, index ? Parameter.Supply.INDICES : Parameter.Supply.RANGE);
    }

    private void requireValues(VariableElement parameter) {
        TypeMirror cell = TypeRules.cell(parameter.asType());
        Range range = parameter.getAnnotation(Range.class);
        if (range != null && range.max() == Long.MAX_VALUE && range.maxFrom().isEmpty()) {
            problems.report(
                    parameter,
                    "Domain",
                    "The @Range of parameter '%s' has no upper end; give it max or maxFrom",
                    parameter);
        } else if (Bounds.isBounded(parameter)) {
            bounds.check(parameter);
        } else if (!TypeRules.isEnumerable(cell)) {
            problems.report(
                    parameter,
                    "Domain",
                    "Parameter '%s' has no values to take; add %s",
                    parameter,
                    TypeRules.isInteger(cell)
                            ? "@IndexOf(\"array\"), @Range(max = n) or @From(\"member\")"
                            : "@From(\"member\")");
        }
    }
}
