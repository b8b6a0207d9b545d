package dev.everypath.processor.internal.read;

import dev.everypath.dsl.Symmetric;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.List;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/** Checks {@code @Symmetric} on types and on the model's own fields. Whether it fits a field's type is found on loading. */
public final class SymmetryReader {
    private final Members members;
    private final Problems problems;

    SymmetryReader(Members members, Problems problems) {
        this.members = members;
        this.problems = problems;
    }

    public static void checkType(TypeElement type, Problems problems) {
        if (type.getKind() != ElementKind.ENUM) {
            problems.report(
                    type,
                    "Symmetric",
                    "%s is no enum; put @Symmetric on an enum of ids, or on the array whose indices are the ids",
                    type.getSimpleName());
        } else if (type.getAnnotation(Symmetric.class).value().length > 0) {
            problems.report(
                    type,
                    "Symmetric",
                    "The ids of %s are its constants, so its @Symmetric takes no value",
                    type.getSimpleName());
        }
    }

    /** The environment is given if its compiler shows source. */
    void check(@Nullable ProcessingEnvironment withSource) {
        for (VariableElement field : members.fields()) {
            Symmetric declared = field.getAnnotation(Symmetric.class);
            if (declared != null) {
                checkField(field, declared.value());
            }
        }
        if (withSource != null) {
            new NamedIds(withSource, members, problems).check();
        }
    }

    private void checkField(VariableElement field, String[] arrays) {
        if (!Members.isState(field)) {
            problems.report(
                    field,
                    "Symmetric",
                    "'%s' is static or constant, so it cannot be renamed; put @Symmetric on state",
                    field);
        } else if (arrays.length == 0 && !TypeRules.isArray(field.asType())) {
            problems.report(
                    field,
                    "Symmetric",
                    "'%s' is no array; name the array whose indices it holds, as in @Symmetric(\"nodes\"), or put @Symmetric on an enum of ids",
                    field);
        }
        List<String> declared = members.fields().stream()
                .filter(SymmetryReader::declaresIds)
                .map(each -> each.getSimpleName().toString())
                .toList();
        for (String array : arrays) {
            if (!array.isEmpty() && !declared.contains(array)) {
                problems.report(
                        field,
                        "Symmetric",
                        "@Symmetric names '%s', but the model has no array of that name with a plain @Symmetric%s",
                        array,
                        Spelling.didYouMean(array, declared));
            }
        }
    }

    private static boolean declaresIds(VariableElement field) {
        Symmetric declared = field.getAnnotation(Symmetric.class);
        return declared != null
                && TypeRules.isArray(field.asType())
                && (declared.value().length == 0 || field.getSimpleName().contentEquals(declared.value()[0]));
    }
}
