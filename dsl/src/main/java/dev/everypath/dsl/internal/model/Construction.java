package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.dsl.internal.structure.Variable;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Looks for what makes a constructed object unfit to be copied into states. */
final class Construction {
    private Construction() {}

    /** What is wrong with the first of two objects from one factory, or between them; null if nothing is. */
    static @Nullable String defect(Blueprint blueprint, Object first, Object second, Set<String> statics) {
        Constants constants = blueprint.constantsOf(first);
        String holder = constants.holding(first);
        if (holder != null) {
            return "the constant '" + holder
                    + "' refers to the model object, as a lambda or an inner class that uses its"
                    + " fields does, and so is not constant; use a method instead";
        }
        String breach = blueprint.capture(first, constants).breachOfShape();
        if (breach != null) {
            return "after the constructor, " + breach;
        }
        String difference = difference(blueprint, constants, second);
        if (difference != null) {
            return "the model was constructed twice, and " + difference
                    + " differed; it must start the same every time";
        }
        return sharedWithStatic(blueprint, constants, List.of(first, second), statics);
    }

    /** What in this object is not as in the one that the blueprint and the constants were taken from; or null. */
    static @Nullable String difference(Blueprint blueprint, Constants constants, Object other) {
        if (other.getClass() != blueprint.model().type()) {
            return "its class";
        }
        @Nullable Object[] values = blueprint.capture(other, constants).values();
        for (int i = 0; i < values.length; i++) {
            Variable variable = blueprint.variables().get(i);
            if (!Objects.deepEquals(variable.constructed(), values[i])) {
                return "'" + variable.name() + "'";
            }
        }
        String constant = constants.differingIn(other);
        return constant == null ? null : "'" + constant + "'";
    }

    private static @Nullable String sharedWithStatic(
            Blueprint blueprint, Constants constants, List<Object> instances, Set<String> statics) {
        for (String name : statics) {
            Field field = Statics.field(blueprint.model().type(), name).orElse(null);
            if (field == null
                    || field.getType().isPrimitive()
                    || field.getType().isEnum()) {
                continue;
            }
            Snapshot reached = new Snapshot(Statics.value(field));
            for (Object instance : instances) {
                if (reached.holds(instance)
                        || blueprint.capture(instance, constants).objects().stream()
                                .anyMatch(reached::holds)) {
                    return "the static field " + field.getDeclaringClass().getSimpleName() + "." + field.getName()
                            + " refers to the model object or to a part of its state; give the model a copy of its own";
                }
            }
        }
        return null;
    }
}
