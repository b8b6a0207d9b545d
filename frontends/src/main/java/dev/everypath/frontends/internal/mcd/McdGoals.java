package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.ir.LabelGoals;
import dev.everypath.frontends.internal.ir.WrittenGoals;
import dev.everypath.frontends.internal.mcdir.McdIr;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.util.stream.Stream;

/** Makes the temporal properties that mcd's users ask for. A bad one is a {@link Rejection} of kind {@code ltl} or {@code ctl}. */
public final class McdGoals {
    private McdGoals() {}

    /** mcd's precedence is that of the common grammar, also in a Promela model. */
    public static Goal formula(String id, Logic logic, String formula, Checkable model) {
        return Refusals.as(
                JsonOutput.spelling(logic),
                () -> WrittenGoals.unlessUndecidable(
                        id,
                        logic.kind(),
                        formula,
                        () -> Formulas.goal(id, logic, new FormulaSource(formula, id), model)));
    }

    /** The model's never claim, or else its accept labels. With neither it is not executed, since it would say nothing. */
    public static Goal claim(String id, Checkable model) {
        if (model instanceof McdIr ir) {
            return ir.claim(id);
        }
        return Stream.of(Temporal.Claim.Kind.NEVER_CLAIM, Temporal.Claim.Kind.ACCEPT_LABELS)
                .flatMap(kind -> model.goals().stream().filter(goal -> isClaim(goal, kind)))
                .findFirst()
                .map(goal -> goal.renamed(id, goal.text()))
                .orElseGet(() -> LabelGoals.withoutClaim(id, ""));
    }

    /** In a model without progress labels, any cycle violates it. */
    public static Goal progress(String id, Checkable model) {
        return model.progress()
                .map(goal -> goal.renamed(id, goal.text()))
                .orElseGet(() -> LabelGoals.progress(id, Refusals.as("ltl", () -> model.condition("false", id))));
    }

    public static boolean isProgress(Goal goal) {
        return isClaim(goal, Temporal.Claim.Kind.NON_PROGRESS);
    }

    static boolean isClaim(Goal goal, Temporal.Claim.Kind kind) {
        return goal.temporal() instanceof Temporal.Claim claim && claim.kind() == kind;
    }
}
