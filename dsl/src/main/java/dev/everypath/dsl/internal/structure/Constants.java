package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The constant fields of one constructed model, and a record of what they held. */
public final class Constants {
    private final List<Field> fields;
    private final Object owner;
    private final Map<Field, Snapshot> changeable = new LinkedHashMap<>();

    Constants(List<Field> fields, Object owner) {
        this.fields = fields;
        this.owner = owner;
        for (Field field : fields) {
            Class<?> type = field.getType();
            boolean plainValue = type.isPrimitive() || type.isEnum() || type == String.class;
            if (!plainValue || !Modifier.isFinal(field.getModifiers())) {
                changeable.put(field, new Snapshot(Instances.get(field, owner)));
            }
        }
    }

    /** The name of a constant that is no longer as it was constructed, in an instance that was given these. */
    public @Nullable String changedIn(Object instance) {
        if (changeable.isEmpty()) {
            return null;
        }
        for (Map.Entry<Field, Snapshot> constant : changeable.entrySet()) {
            if (!constant.getValue().sameAs(new Snapshot(Instances.get(constant.getKey(), instance)))) {
                return constant.getKey().getName();
            }
        }
        return null;
    }

    /** The name of a constant that has another value in a model that was constructed apart from this one. */
    public @Nullable String differingIn(Object other) {
        for (Field field : fields) {
            if (!changeable.containsKey(field)
                    && !Objects.equals(Instances.get(field, owner), Instances.get(field, other))) {
                return field.getName();
            }
        }
        return changedIn(other);
    }

    /** Whether Java would let a method change any of them. */
    public boolean canChange() {
        return !changeable.isEmpty();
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
        return fields.stream()
                .map(field -> changeable.containsKey(field)
                        ? changeable.get(field)
                        : new Snapshot(Instances.get(field, owner)))
                .toList();
    }

    public void copyTo(Object instance) {
        for (Field field : fields) {
            Instances.set(field, instance, Instances.get(field, owner));
        }
    }
}
