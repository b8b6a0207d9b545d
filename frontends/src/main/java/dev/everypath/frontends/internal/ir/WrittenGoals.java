package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.List;
import java.util.function.Supplier;

/** Properties as a person adds them to either IR: with an expression tree, or with the text of a formula. */
public record WrittenGoals(Scope scope, Bulk bulk) {
    public Goal condition(String id, Goal.Kind kind, JsonValue property) {
        JsonValue expr = Fields.find(property, "expr")
                .orElseThrow(
                        () -> property.reject("a property of kind " + JsonOutput.spelling(kind) + " needs an 'expr'"));
        String text = Fields.text(property, "text");
        return unlessUndecidable(id, kind, text, () -> {
            Expr atom = ExpressionTree.of(expr).lower(scope);
            bulk.add(List.of(atom), expr::reject);
            return new Goal(id, kind, text, atom, null);
        });
    }

    /** A bad formula is a rejection of kind {@code ltl} or {@code ctl}. */
    public Goal formula(String id, Logic logic, JsonValue property) {
        String formula = Fields.text(property, "formula");
        if (formula.isEmpty()) {
            throw property.reject("a property of kind " + JsonOutput.spelling(logic) + " needs a 'formula'");
        }
        String text = Fields.text(property, "text").isEmpty() ? formula : Fields.text(property, "text");
        JsonValue place = property.required("formula");
        try {
            return unlessUndecidable(
                    id, logic.kind(), text, () -> Goal.temporal(id, logic.kind(), text, stated(logic, place)));
        } catch (Rejection mistake) {
            throw new Rejection(
                    JsonOutput.spelling(logic),
                    place.path(),
                    place.source().place(place.offset()) + ": " + mistake.getMessage());
        }
    }

    /** The goal, or else one that is not executed because the model cannot tell what it asks. */
    public static Goal unlessUndecidable(String id, Goal.Kind kind, String text, Supplier<Goal> goal) {
        try {
            return goal.get();
        } catch (Rejection rejection) {
            if (!rejection.kind().equals(Scope.NOT_EXECUTED)) {
                throw rejection;
            }
            Rejection.Detail detail = rejection.detail();
            return Goal.skipped(
                    id, kind, text, detail == null ? String.valueOf(rejection.getMessage()) : detail.cause());
        }
    }

    private Temporal.Stated stated(Logic logic, JsonValue formula) {
        return new FormulaSource(formula.asString(), formula.path())
                .parse(logic)
                .resolve(atom -> {
                    Expr condition = IrCondition.read(scope, atom, formula.path());
                    bulk.add(List.of(condition), formula::reject);
                    return condition;
                });
    }
}
