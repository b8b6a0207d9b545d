package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The constant fields of one constructed model, and a record of what they held. */
public final class Constants {
    private final List<Field> fields;
    private final Object owner;
    private final Map<Field, Snapshot> statics;
    private final Map<Field, Snapshot> recorded = new LinkedHashMap<>();
    private final Map<Field, Snapshot> changeable = new LinkedHashMap<>();

    Constants(List<Field> fields, Object owner, Map<Field, Snapshot> statics) {
        this.statics = statics;
        this.fields = fields;
        this.owner = owner;
        for (Field field : fields) {

            Snapshot contents = new Snapshot(Instances.get(field, owner));
            recorded.put(field, contents);
            if (!Modifier.isFinal(field.getModifiers()) || !contents.isImmutable()) {
                changeable.put(field, contents);
            }
        }
    }

    /** The name of a constant that is no longer as it was constructed, in an instance that was given these. */
    public @Nullable String changedIn(Object instance) {
        return changeable.isEmpty() ? null : firstDiffering(changeable, instance);
    }

    /** The name of a constant that has another value in a model that was constructed apart from this one. */
    public @Nullable String differingIn(Object other) {
        return firstDiffering(recorded, other);
    }

    /** Whether Java would let a method change any of them. */
    public boolean canChange() {
        return !changeable.isEmpty();
    }

    /** Whether a write to one of these could show in the constants of another model. */
    public boolean shareAnObjectWith(Constants others) {
        return changeable.values().stream()
                .flatMap(Snapshot::writable)
                .anyMatch(object -> others.holding(object) != null);
    }

    /** The same, with these static fields as further places whose objects the state may not share. */
    public Constants beside(Map<Field, Snapshot> usedStatics) {
        return new Constants(fields, owner, usedStatics);
    }

    /** What to call a constant or a static field from which this very object can be reached; or null. */
    public @Nullable String outsiderHolding(Object object) {
        String constant = holding(object);
        if (constant != null) {
            return "the constant '" + constant + "'";
        }
        for (Map.Entry<Field, Snapshot> field : statics.entrySet()) {
            if (field.getValue().holds(object)) {
                return "the static field " + field.getKey().getDeclaringClass().getSimpleName() + "."
                        + field.getKey().getName();
            }
        }
        return null;
    }

    /** The name of a constant from which this very object can be reached. */
    public @Nullable String holding(Object object) {
        if (changeable.isEmpty()) {
            return null;
        }
        for (Map.Entry<Field, Snapshot> constant : changeable.entrySet()) {
            if (constant.getValue().holds(object)) {
                return constant.getKey().getName();
            }
        }
        return null;
    }

    /** One sentence for each constant in which a change could go unnoticed. */
    public List<String> doubts() {
        List<String> doubts = new ArrayList<>();
        changeable.forEach((field, snapshot) -> snapshot.opaque().stream()
                .findFirst()
                .ifPresent(type -> doubts.add("the constant '" + field.getName() + "' holds a " + type.getName()
                        + ", and Everypath cannot see whether that changes")));
        return doubts;
    }

    /** Everything that they hold, however deep. */
    public List<Snapshot> contents() {
        return List.copyOf(recorded.values());
    }

    public void copyTo(Object instance) {
        for (Field field : fields) {
            Instances.set(field, instance, Instances.get(field, owner));
        }
    }

    private static @Nullable String firstDiffering(Map<Field, Snapshot> constants, Object instance) {
        for (Map.Entry<Field, Snapshot> constant : constants.entrySet()) {
            if (!constant.getValue().sameAs(new Snapshot(Instances.get(constant.getKey(), instance)))) {
                return constant.getKey().getName();
            }
        }
        return null;
    }
}
