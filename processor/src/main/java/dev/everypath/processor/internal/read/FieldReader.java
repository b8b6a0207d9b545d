package dev.everypath.processor.internal.read;

import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.MaxSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;

/** Checks a model's fields, and finds those that are state. */
final class FieldReader {
    private final Members members;
    private final Problems problems;
    private final StateTypes types;
    private final Set<VariableElement> checked = new HashSet<>();

    FieldReader(Members members, Problems problems, StateTypes types) {
        this.types = types;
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
            } else if (field.getAnnotation(LostOnCrash.class) != null) {
                problems.report(
                        field,
                        "LostOnCrash",
                        "'%s' belongs to the model, which never crashes; move it to a class for the node, and pass that to Crashes.crash",
                        field);
            } else if (Members.isState(field)) {
                check(field);
                state.add(field);
            } else if (Bounds.isBounded(field) || field.getAnnotation(MaxSize.class) != null) {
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
        StateTypes.Examined examined = types.examine(field);
        if (examined.obstacle() != null) {
            problems.report(
                    field,
                    "FieldType",
                    "Field '%s' cannot be state: %s. If it never changes, mark it @Constant",
                    field,
                    examined.obstacle());
            return;
        }
        members.requireAccess(field, "State field", problems);
        if (TypeRules.isPacked(field.asType())) {
            members.requireAccess(field.asType(), field, problems);
        }
        Bounds bounds = new Bounds(members, problems);
        bounds.checkField(field);
        examined.fieldsOfComponents().stream().filter(checked::add).forEach(bounds::checkField);
    }
}
