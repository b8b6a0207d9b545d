package dev.everypath.dsl.internal.formula;

import dev.everypath.dsl.Ctl;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Domain;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes goals of the formulas that a model declares or inherits: one for each choice of {@code forEach}. */
public final class FormulaGoals {
    private static final int MAX_CHOICES = 10_000;

    private final Blueprint blueprint;
    private final DeclaredFormula formula;

    /** The formula with values in place of some of its variables. */
    private record Instance(String id, String text) {
        Instance with(String variable, Object value) {
            String shown = value instanceof Enum<?> constant
                    ? constant.name()
                    : value instanceof Boolean ? value.toString() : Long.toString(Scalars.number(value));
            String written = value instanceof Enum<?> constant
                    ? constant.getDeclaringClass().getSimpleName() + "." + shown
                    : shown;
            String word =
                    "(?<![\\p{javaJavaIdentifierPart}.])" + Pattern.quote(variable) + "(?!\\p{javaJavaIdentifierPart})";
            return new Instance(id + "[" + shown + "]", text.replaceAll(word, Matcher.quoteReplacement(written)));
        }
    }

    private FormulaGoals(Blueprint blueprint, DeclaredFormula formula) {
        this.blueprint = blueprint;
        this.formula = formula;
    }

    /** Throws a {@link Rejection} for what the processor cannot see, such as a number where an enum is needed. */
    public static List<Goal> of(Blueprint blueprint, Checkable model) {
        List<Goal> goals = new ArrayList<>();
        for (DeclaredFormula formula : declaredIn(blueprint.model().type())) {
            for (Instance instance : new FormulaGoals(blueprint, formula).instances()) {
                FormulaSource source = new FormulaSource(instance.text(), formula.title());
                goals.add(Formulas.goal(instance.id(), formula.logic(), source, model));
            }
        }
        return goals;
    }

    private static Collection<DeclaredFormula> declaredIn(Class<?> type) {
        List<Class<?>> ancestry = ModelClass.ancestry(type);
        Collections.reverse(ancestry);
        Map<String, DeclaredFormula> byName = new LinkedHashMap<>();
        for (Class<?> owner : ancestry) {
            DeclaredFormula.of(
                            owner.getDeclaredAnnotationsByType(Ltl.class),
                            owner.getDeclaredAnnotationsByType(Ctl.class))
                    .forEach(formula -> byName.put(formula.name(), formula));
        }
        return byName.values();
    }

    private List<Instance> instances() {
        List<Instance> instances = List.of(new Instance(formula.name(), formula.text()));
        for (String variable : formula.variables()) {
            Domain.Fixed values = valuesOf(variable);
            if (instances.size() * values.numbers().size() > MAX_CHOICES) {
                throw reject("forEach makes more than " + MAX_CHOICES + " properties, which is the limit");
            }
            List<Instance> longer = new ArrayList<>();
            for (Instance instance : instances) {
                for (int i = 0; i < values.numbers().size(); i++) {
                    Object value = Scalars.value(values.type(), values.numbers().min() + i);
                    longer.add(instance.with(variable, Objects.requireNonNull(value)));
                }
            }
            instances = longer;
        }
        return instances;
    }

    private Domain.Fixed valuesOf(String variable) {
        Domain.Fixed values = null;
        for (DeclaredFormula.Use use : formula.usesOf(variable)) {
            Domain.Fixed here = blueprint.declaredValues(use.proposition(), use.position());
            if (values == null) {
                values = here;
            } else if (here != null && !here.numbers().equals(values.numbers())) {
                throw reject("'" + variable + "' takes " + values.numbers() + " in one proposition, but "
                        + here.numbers() + " in '" + use.proposition() + "'; give both the same values");
            }
        }
        if (values == null || values.numbers().size() == 0) {
            throw reject("'" + variable + "' has no values to take, so nothing would be checked");
        }
        return values;
    }

    private Rejection reject(String problem) {
        return new Rejection("semantic", null, formula.title() + ": " + problem);
    }
}
