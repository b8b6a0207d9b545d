package dev.everypath.dsl.internal.condition;

import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.JavaType;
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
        blueprint.classesInState().forEach(this::addEnum);
        for (ModelMethod condition : model.conditions()) {
            // A step invariant keeps its position, under a name that no text can have.
            conditions.add(condition.is(StepInvariant.class) ? "" : condition.name());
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
        } else if (fields.containsKey(name.split("\\.", -1)[0])) {
            int dot = name.lastIndexOf('.');
            return member(term, resolve(term, name.substring(0, dot), null), name.substring(dot + 1));
        } else if (name.equals("null")) {
            if (expected == null || !expected.isEnum()) {
                throw text.reject(term, "a number or a boolean is never null");
            }
            return Typed.Single.constant(expected, 0);
        }
        return enumConstant(term, name, expected);
    }

    Typed member(Term term, Typed owner, String name) {
        Map<String, Typed> members = owner instanceof Typed.Reference reference ? reference.members() : Map.of();
        Typed member = members.get(name);
        if (member == null) {
            String advice = Spelling.didYouMean(name, members.keySet());
            if (advice.isEmpty() && owner instanceof Typed.Reference reference) {
                advice = members.isEmpty()
                        ? "; write a @Proposition that reads this " + reference.declared()
                        : "; " + reference.declared() + " has " + Spelling.list(members.keySet());
            }
            throw text.reject(term, "there is no member '" + name + "'" + advice);
        }
        return member;
    }

    private Typed field(Term term, Field field) {
        JavaType type = JavaType.of(field.getGenericType(), new JavaType(model.type(), List.of()).variables(Map.of()));
        int variable = model.state().indexOf(field);
        if (variable >= 0 && blueprint.variables().get(variable).shape() != null) {
            return Typed.of(type, text.source(), state -> Instances.get(field, state.model()));
        } else if (variable >= 0 && Typed.isSingle(type.raw())) {
            return new Typed.Single(Typed.widened(type.raw()), state -> state.scalar(variable));
        } else if (variable >= 0) {
            return new Typed.Reference(
                    type,
                    state -> type.raw().isArray() ? state.array(variable) : Instances.get(field, state.model()),
                    text.source());
        }
        if (changed.test(field)) {
            throw text.reject(
                    term,
                    "the model changes '" + field.getName()
                            + "', but a static field is not state; remove its 'static'");
        }
        Object value = Instances.deepCopy(blueprint.constantValue(field));
        return Typed.of(type, text.source(), state -> value);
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
