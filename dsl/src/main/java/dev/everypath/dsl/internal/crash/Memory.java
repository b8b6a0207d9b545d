package dev.everypath.dsl.internal.crash;

import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.Multiset;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.value.ValueTypes;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Resets the fields that a node loses in a crash. */
public final class Memory {
    private static final ClassValue<Fields> FIELDS = new ClassValue<>() {
        @Override
        protected Fields computeValue(Class<?> type) {
            return fieldsOf(type);
        }
    };

    /** Those of a component: the ones that it loses, and the others that may hold a further component. */
    private record Fields(List<Field> lost, List<Field> kept) {}

    private Memory() {}

    /** Moves what the second instance has in those fields to the first. */
    public static void reset(Object node, Object fresh) {
        String name = node.getClass().getSimpleName();
        if (!isComponent(node.getClass())) {
            throw new IllegalArgumentException(
                    "a crash resets the fields of one component, and " + name + " is not a component");
        } else if (node == fresh || node.getClass() != fresh.getClass()) {
            throw new IllegalArgumentException("a crash takes the values of @LostOnCrash fields from a new " + name);
        }
        resetParts(node, fresh);
    }

    private static void resetParts(Object node, Object fresh) {
        Fields fields = FIELDS.get(node.getClass());
        for (Field field : fields.lost()) {
            Instances.set(field, node, Instances.get(field, fresh));
        }
        for (Field field : fields.kept()) {
            Object part = Instances.get(field, node);
            Object counterpart = Instances.get(field, fresh);
            if (part != null
                    && counterpart != null
                    && isComponent(part.getClass())
                    && part.getClass() == counterpart.getClass()) {
                resetParts(part, counterpart);
            } else if (losesAnything(part)) {
                throw new IllegalArgumentException(field.getDeclaringClass().getSimpleName() + "." + field.getName()
                        + " holds @LostOnCrash fields that have no counterpart in a new node;"
                        + " keep what is lost apart from what survives, in a field of the node");
            }
        }
    }

    private static boolean losesAnything(@Nullable Object part) {
        if (part instanceof Object[] cells) {
            return Arrays.stream(cells).anyMatch(Memory::losesAnything);
        } else if (part != null && isComponent(part.getClass())) {
            Fields fields = FIELDS.get(part.getClass());
            return !fields.lost().isEmpty()
                    || fields.kept().stream().anyMatch(field -> losesAnything(Instances.get(field, part)));
        } else if (part instanceof Collection<?> elements) {
            return elements.stream().anyMatch(Memory::losesAnything);
        }
        return part instanceof Map<?, ?> map && losesAnything(map.values());
    }

    private static Fields fieldsOf(Class<?> type) {
        Fields fields = new Fields(new ArrayList<>(), new ArrayList<>());
        for (Class<?> owner = type; owner != null && !isLibrary(owner); owner = owner.getSuperclass()) {
            for (Field field : owner.getDeclaredFields()) {
                if (Modifier.isStatic(field.getModifiers()) || field.isSynthetic()) {
                    continue;
                }
                field.setAccessible(true);
                if (field.isAnnotationPresent(LostOnCrash.class)) {
                    fields.lost().add(field);
                } else if (!ValueTypes.isValue(field.getType())) {
                    fields.kept().add(field);
                }
            }
        }
        return fields;
    }

    private static boolean isComponent(Class<?> type) {
        return !type.isArray() && !isLibrary(type) && !ValueTypes.isValue(type) && !Enum.class.isAssignableFrom(type);
    }

    /** The JDK's classes, and the collections that a check puts in their place. */
    private static boolean isLibrary(Class<?> type) {
        return type.getName().startsWith("java.")
                || type.getName().startsWith("dev.everypath.dsl.internal.")
                || type == Multiset.class;
    }
}
