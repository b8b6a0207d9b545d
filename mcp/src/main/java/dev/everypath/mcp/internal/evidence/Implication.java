package dev.everypath.mcp.internal.evidence;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.translate.TooLarge;
import dev.everypath.engine.internal.translate.Translator;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Compares two texts of one property by their logic alone, taking each different atom as free. */
final class Implication {
    private static final int MOST_CHECKPOINTS = 20_000;

    private Implication() {}

    /** False also where that cannot be shown. */
    static boolean follows(Claim earlier, Claim later) {
        if (!earlier.kind().equals(later.kind())) {
            return false;
        } else if (earlier.text().equals(later.text())) {
            return true;
        } else if (!List.of("invariant", "reach", "ltl").contains(earlier.kind())) {
            return false;
        }
        try {
            ParsedFormula now = parse(later);
            ParsedFormula then = parse(earlier);
            // The check may have grouped such a text otherwise: in an invariant, !x == 1 is (!x) == 1.
            if (!now.warnings().isEmpty() || !then.warnings().isEmpty()) {
                return false;
            }
            List<String> atoms = new ArrayList<>();
            Formula counterexample = Formula.of(
                    Formula.Op.AND, over(atoms, now), over(atoms, then).negated());
            int[] checkpoints = {0};
            return Translator.translate(counterexample, () -> {
                        if (checkpoints[0]++ > MOST_CHECKPOINTS) {
                            throw new CancellationException();
                        }
                    })
                    .edges()
                    .get(0)
                    .isEmpty();
        } catch (Rejection | TooLarge | CancellationException unknown) {
            return false;
        }
    }

    private static ParsedFormula parse(Claim claim) {
        return new FormulaSource(claim.text(), "property").parse(Logic.LTL);
    }

    private static Formula over(List<String> atoms, ParsedFormula parsed) {
        List<String> own = parsed.atoms().stream()
                .map(atom -> atom.text().replace(" ", ""))
                .toList();
        own.stream().filter(atom -> !atoms.contains(atom)).forEach(atoms::add);
        return parsed.formula().renumbered(number -> atoms.indexOf(own.get(number)));
    }
}
