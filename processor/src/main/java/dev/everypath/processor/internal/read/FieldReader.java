package dev.everypath.processor.internal.read;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Checks a model's fields, and finds those that are state. */
final class FieldReader {
    private final Members members;
    private final Problems problems;

    FieldReader(Members members, Problems problems) {
        this.members = members;
        this.problems = problems;
    }

    List<VariableElement> state() {
        Map<String, VariableElement> seen = new HashMap<>();
        List<VariableElement> state = new ArrayList<>();
        for (VariableElement field : members.fields()) {
            VariableElement hidden = seen.put(field.getSimpleName().toString(), field);
            if (hidden != null && !(Members.has(hidden, Modifier.STATIC) && Members.has(field, Modifier.STATIC))) {
                problems.report(
                        field,
                        "HiddenField",
                        "Field '%s' hides the one in %s; rename one of them",
                        field,
                        hidden.getEnclosingElement());
            } else if (Members.isState(field)) {
                check(field);
                state.add(field);
            } else if (Bounds.isBounded(field)) {
                problems.report(
                        field,
                        "Range",
                        "'%s' is static or constant, so it is not state and has no bounds to check; remove the annotation",
                        field);
            }
        }
        return state;
    }

    private void check(VariableElement field) {
        if (!TypeRules.isState(field.asType())) {
            problems.report(
                    field,
                    "FieldType",
                    "Field '%s' has type %s, which cannot be state; use a primitive, an enum or an array of those, or mark it @Constant if it never changes",
                    field,
                    field.asType());
            return;
        }
        members.requireAccess(field, "State field", problems);
        members.requireAccess(field.asType(), field, problems);
        new Bounds(members, problems).check(field);
    }
}
