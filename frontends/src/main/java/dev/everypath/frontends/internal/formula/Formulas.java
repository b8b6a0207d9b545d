package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;

/** Makes goals of formulas, for any kind of model. */
public final class Formulas {
    private Formulas() {}

    /** Throws a {@code Rejection} if the formula does not parse, or names something that the model lacks. */
    public static Goal goal(String id, Logic logic, FormulaSource formula, Checkable model) {
        Temporal.Stated stated = model instanceof ReadsFormulas reader
                ? reader.formula(logic, formula)
                : formula.parse(logic).resolve(atom -> model.condition(atom, formula.source()));
        return Goal.temporal(id, logic.kind(), formula.text(), stated);
    }
}
