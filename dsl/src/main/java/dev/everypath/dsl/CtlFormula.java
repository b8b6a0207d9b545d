package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.engine.internal.logic.Formula.Op;

/**
 * A statement about a state and the paths that leave it, which a check tests in the initial states. It is immutable,
 * and prints as its text. {@link Formulas#everyPath} and {@link Formulas#somePath} make the temporal ones.
 *
 * @since 0.1
 */
@CheckReturnValue
public sealed interface CtlFormula permits Condition, Trees.OfCtl {

    /** Both hold. */
    default CtlFormula and(CtlFormula other) {
        return Trees.ctl(Op.AND, this, other);
    }

    /** At least one holds. */
    default CtlFormula or(CtlFormula other) {
        return Trees.ctl(Op.OR, this, other);
    }

    /** If this holds, so does the other. */
    default CtlFormula implies(CtlFormula other) {
        return Trees.ctl(Op.IMPLIES, this, other);
    }

    /** Both hold, or neither does. */
    default CtlFormula iff(CtlFormula other) {
        return Trees.ctl(Op.IFF, this, other);
    }

    /**
     * Every path from a state, or some path, waiting to hear what holds on it.
     *
     * @since 0.1
     */
    @CheckReturnValue
    final class Paths {
        private final Op quantifier;

        Paths(Op quantifier) {
            this.quantifier = quantifier;
        }

        /** It holds in every state of the path: {@code AG} or {@code EG}. */
        public CtlFormula always(CtlFormula formula) {
            return along(Op.ALWAYS, formula);
        }

        /** It holds now or later: {@code AF} or {@code EF}. */
        public CtlFormula eventually(CtlFormula formula) {
            return along(Op.EVENTUALLY, formula);
        }

        /** It holds after one step: {@code AX} or {@code EX}. */
        public CtlFormula next(CtlFormula formula) {
            return along(Op.NEXT, formula);
        }

        /** The goal comes, and the first holds in every state before it. */
        public CtlFormula until(CtlFormula meanwhile, CtlFormula goal) {
            return along(Op.UNTIL, meanwhile, goal);
        }

        /** As {@link #until}, or else the first holds for ever. */
        public CtlFormula weakUntil(CtlFormula meanwhile, CtlFormula goal) {
            return along(Op.WEAK_UNTIL, meanwhile, goal);
        }

        private CtlFormula along(Op op, CtlFormula... operands) {
            return Trees.ctl(quantifier, Trees.ctl(op, operands));
        }
    }
}
