package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.internal.logic.Formula.Op;

/**
 * A statement about one endless run, which a check tests on every run. It is immutable, and prints as its text.
 * {@link Formulas} makes the temporal ones.
 *
 * @since 0.1
 */
@CheckReturnValue
public sealed interface LtlFormula permits Condition, Trees.OfLtl {

    /** Both hold. */
    default LtlFormula and(LtlFormula other) {
        return Trees.ltl(Op.AND, this, other);
    }

    /** At least one holds. */
    default LtlFormula or(LtlFormula other) {
        return Trees.ltl(Op.OR, this, other);
    }

    /** If this holds now, so does the other. For "whenever", put it under {@link Formulas#always}. */
    default LtlFormula implies(LtlFormula other) {
        return Trees.ltl(Op.IMPLIES, this, other);
    }

    /** Both hold, or neither does. */
    default LtlFormula iff(LtlFormula other) {
        return Trees.ltl(Op.IFF, this, other);
    }

    /** Whenever this holds, the other does then or later: {@code always(this.implies(eventually(other)))}. */
    default LtlFormula leadsTo(LtlFormula other) {
        return Formulas.always(implies(Formulas.eventually(other)));
    }
}
