package dev.everypath.processor.internal.read;

import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.MaxSize;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.List;
import java.util.function.Predicate;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;

/** Checks {@code @Range} and {@code @IndexOf}, on fields and on parameters. */
final class Bounds {
    private final Members members;
    private final Problems problems;

    Bounds(Members members, Problems problems) {
        this.members = members;
        this.problems = problems;
    }

    static boolean isBounded(VariableElement element) {
        return element.getAnnotation(Range.class) != null || element.getAnnotation(IndexOf.class) != null;
    }

    /** Checks a field of the model or of a component, which may also have {@code @MaxSize}. */
    void checkField(VariableElement field) {
        check(field);
        MaxSize limit = field.getAnnotation(MaxSize.class);
        if (limit != null
                && StateTypes.collectionKind(TypeRules.cell(field.asType())).isEmpty()) {
            problems.report(
                    field,
                    "MaxSize",
                    "@MaxSize is for collections and maps, but '%s' has type %s; remove it, or use a @Bound",
                    field,
                    field.asType());
        } else if (limit != null && limit.value() < 0) {
            problems.report(field, "MaxSize", "The @MaxSize of '%s' is negative", field);
        }
    }

    void check(VariableElement element) {
        Range range = element.getAnnotation(Range.class);
        IndexOf indexOf = element.getAnnotation(IndexOf.class);
        TypeMirror cell = TypeRules.cell(element.asType());
        if (range != null && indexOf != null) {
            problems.report(element, "Range", "'%s' has both @Range and @IndexOf; keep one", element);
        } else if (isBounded(element) && !TypeRules.isInteger(cell)) {
            problems.report(
                    element,
                    "Range",
                    "@%s is for integers, but '%s' has type %s; remove it",
                    range == null ? "IndexOf" : "Range",
                    element,
                    element.asType());
        } else if (indexOf != null) {
            requireArray(element, "IndexOf", indexOf.value());
        } else if (range != null) {
            checkRange(element, range, cell);
        }
    }

    /** Reports an annotation that does not name an array whose length is fixed. */
    void requireArray(VariableElement element, String annotation, String name) {
        Predicate<VariableElement> fits =
                field -> TypeRules.isArray(field.asType()) && (Members.isState(field) || Members.isConstant(field));
        if (members.field(name).filter(fits).isEmpty()) {
            problems.report(
                    element,
                    "UnknownMember",
                    "@%s(\"%s\") names no array field of the model%s",
                    annotation,
                    name,
                    advice(name, fits));
        }
    }

    private void checkRange(VariableElement element, Range range, TypeMirror cell) {
        boolean hasMax = range.max() != Long.MAX_VALUE;
        Interval possible = TypeRules.valuesOf(cell);
        Predicate<VariableElement> fits = field -> Members.isConstant(field) && TypeRules.isInteger(field.asType());
        if (hasMax && !range.maxFrom().isEmpty()) {
            problems.report(element, "Range", "The @Range of '%s' has both max and maxFrom; keep one", element);
        } else if (range.min() > range.max()) {
            problems.report(
                    element,
                    "Range",
                    "The range %s..%s of '%s' is empty; min must not exceed max",
                    range.min(),
                    range.max(),
                    element);
        } else if (!possible.contains(range.min()) || (hasMax && !possible.contains(range.max()))) {
            problems.report(
                    element,
                    "Range",
                    "The @Range of '%s' does not fit its type, which holds %s; narrow the range or widen the type",
                    element,
                    possible);
        } else if (!range.maxFrom().isEmpty()
                && members.field(range.maxFrom()).filter(fits).isEmpty()) {
            problems.report(
                    element,
                    "UnknownMember",
                    "maxFrom = \"%s\" names no final or @Constant integer field of the model%s",
                    range.maxFrom(),
                    advice(range.maxFrom(), fits));
        }
    }

    private String advice(String typed, Predicate<VariableElement> fits) {
        List<String> names = members.fields().stream()
                .filter(fits)
                .map(field -> field.getSimpleName().toString())
                .toList();
        String nearest = Spelling.didYouMean(typed, names);
        return names.isEmpty() || !nearest.isEmpty() ? nearest : "; it has " + Spelling.list(names);
    }
}
