package dev.everypath.dsl.internal.condition;

import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.expression.Term;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The names that a condition can use: fields, constants, enum constants and condition methods. */
final class Names {
    private static final String LENGTH = ".length";

    private final Blueprint blueprint;
    private final ModelClass model;
    private final Predicate<Field> changed;
    private final ConditionText text;
    private final Map<String, Field> fields = new LinkedHashMap<>();
    private final Map<String, Set<Enum<?>>> enumConstants = new LinkedHashMap<>();
    private final List<String> conditions = new ArrayList<>();

    Names(Blueprint blueprint, Predicate<Field> changed, ConditionText text) {
        this.changed = changed;
        this.blueprint = blueprint;
        this.model = blueprint.model();
        this.text = text;
        for (Class<?> owner : ModelClass.ancestry(model.type())) {
            for (Field field : owner.getDeclaredFields()) {
                boolean changingStatic =
                        Modifier.isStatic(field.getModifiers()) && !Modifier.isFinal(field.getModifiers());
                if (!field.isSynthetic() && !changingStatic && field.trySetAccessible()) {
                    fields.putIfAbsent(field.getName(), field);
                    addEnum(Scalars.cellType(field.getType()));
                }
            }
        }
        for (ModelMethod condition : model.conditions()) {
            conditions.add(condition.name());
            Arrays.stream(condition.declaration().getParameterTypes()).forEach(this::addEnum);
        }
    }

    /** The position of the condition method of this name. */
    int condition(Term term, String name) {
        if (!conditions.contains(name)) {
            throw text.reject(
                    term,
                    model.type().getSimpleName() + " has no proposition '" + name + "'"
                            + Spelling.didYouMean(name, conditions));
        }
        return conditions.indexOf(name);
    }

    boolean isCondition(String name) {
        return conditions.contains(name) && !fields.containsKey(name);
    }

    /** Whether the term can only be read once its enum type is known. */
    boolean needsType(Term term) {
        return term instanceof Term.Name name
                && !fields.containsKey(name.name())
                && !conditions.contains(name.name())
                && (name.name().equals("null") || enumConstants.containsKey(name.name()));
    }

    Typed resolve(Term term, String name, @Nullable Class<?> expected) {
        Field field = fields.get(name);
        if (field != null) {
            return field(term, field);
        } else if (name.endsWith(LENGTH)
                && resolve(term, name.substring(0, name.length() - LENGTH.length()), null)
                        instanceof Typed.Many array) {
            return array.length();
        } else if (name.equals("null")) {
            if (expected == null || !expected.isEnum()) {
                throw text.reject(term, "only an enum value can be compared with null");
            }
            return Typed.Single.constant(expected, 0);
        }
        return enumConstant(term, name, expected);
    }

    private Typed field(Term term, Field field) {
        Class<?> type = field.getType();
        Class<?> cell = Typed.widened(Scalars.cellType(type));
        if (cell != long.class && cell != boolean.class && !cell.isEnum()) {
            throw text.reject(
                    term,
                    "a condition cannot read '" + field.getName() + "', of type " + type.getSimpleName()
                            + "; write a @Proposition that does");
        }
        int variable = model.state().indexOf(field);
        if (variable >= 0) {
            return type.isArray()
                    ? new Typed.Many(type, state -> state.array(variable))
                    : new Typed.Single(cell, state -> state.scalar(variable));
        }
        if (changed.test(field)) {
            throw text.reject(
                    term,
                    "the model changes '" + field.getName()
                            + "', but a static field is not state; remove its 'static'");
        }
        Object value = Instances.deepCopy(blueprint.constantValue(field));
        if (!type.isArray()) {
            return Typed.Single.constant(cell, Scalars.number(value));
        } else if (value == null || lacksRow(value)) {
            throw text.reject(term, "'" + field.getName() + "' is null, or has a row that is");
        }
        return new Typed.Many(type, state -> value);
    }

    private static boolean lacksRow(Object array) {
        return array.getClass().getComponentType().isArray()
                && Arrays.stream((Object[]) array).anyMatch(row -> row == null || lacksRow(row));
    }

    private Typed enumConstant(Term term, String name, @Nullable Class<?> expected) {
        Set<Enum<?>> candidates = enumConstants.get(name);
        if (candidates == null) {
            List<String> known = new ArrayList<>(fields.keySet());
            known.addAll(conditions);
            known.addAll(enumConstants.keySet());
            throw text.reject(
                    term,
                    model.type().getSimpleName() + " has nothing named '" + name + "'"
                            + Spelling.didYouMean(name, known));
        }
        Enum<?> constant = candidates.stream()
                .filter(candidate -> candidate.getDeclaringClass() == expected)
                .findFirst()
                .orElse(candidates.iterator().next());
        return Typed.Single.constant(constant.getDeclaringClass(), Scalars.number(constant));
    }

    private void addEnum(Class<?> type) {
        if (type.isEnum()) {
            for (Enum<?> constant : (Enum<?>[]) type.getEnumConstants()) {
                for (String name : List.of(constant.name(), type.getSimpleName() + "." + constant.name())) {
                    enumConstants
                            .computeIfAbsent(name, unused -> new LinkedHashSet<>())
                            .add(constant);
                }
            }
        }
    }
}
