package dev.everypath.frontends.internal.lint;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.FormulaText;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import dev.everypath.frontends.internal.formula.WrittenAtom;
import dev.everypath.frontends.internal.report.Wording;
import java.util.List;
import java.util.Optional;

/**
 * A formula to diagnose, which may or may not belong to a model.
 *
 * @param warnings those of its reader
 */
public record Subject(String id, Logic logic, String text, Formula formula, List<String> atoms, List<String> warnings) {
    private static final int QUOTED_LENGTH = 60;

    public static Subject of(String id, Logic logic, FormulaSource source) {
        ParsedFormula parsed = source.parse(logic);
        List<String> atoms = parsed.atoms().stream().map(WrittenAtom::text).toList();
        return new Subject(id, logic, source.text(), parsed.formula(), atoms, parsed.warnings());
    }

    /** Empty unless the goal is a formula. */
    public static Optional<Subject> of(Goal goal) {
        if (!(goal.temporal() instanceof Temporal.Stated stated)) {
            return Optional.empty();
        }
        Logic logic = goal.kind() == Goal.Kind.LTL ? Logic.LTL : Logic.CTL;
        List<String> atoms =
                stated.propositions().stream().map(Proposition::text).toList();
        return Optional.of(new Subject(goal.id(), logic, goal.text(), stated.formula(), atoms, stated.warnings()));
    }

    /** The formula with its grouping made plain. */
    public String grouped() {
        return FormulaText.explicit(formula, atoms::get);
    }

    String quote(Formula part) {
        return "'" + Wording.shorten(FormulaText.of(part, atoms::get), QUOTED_LENGTH) + "'";
    }
}
