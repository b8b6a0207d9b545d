package dev.everypath.frontends.internal.formula;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * A formula whose atoms no model has read yet.
 *
 * @param atoms by their number in the formula, which is the order of first use; equal texts are one atom
 */
public record ParsedFormula(FormulaSource source, Formula formula, List<WrittenAtom> atoms, List<String> warnings) {
    /** Has each atom's text read. A {@link Rejection} of one then points into the whole formula. */
    public Temporal.Stated resolve(Function<String, Atom> reader) {
        List<Proposition> propositions = new ArrayList<>();
        for (WrittenAtom atom : atoms) {
            try {
                propositions.add(new Proposition(atom.text(), reader.apply(atom.text())));
            } catch (Rejection error) {
                throw source.relocate(error, atom);
            }
        }
        return new Temporal.Stated(formula, List.copyOf(propositions), warnings);
    }
}
