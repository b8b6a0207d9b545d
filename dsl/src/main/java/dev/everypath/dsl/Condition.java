package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.logic.Formula.Op;
import java.util.Objects;

/**
 * A statement about one state: an invariant, a guard, or a part of a formula in either logic. It is immutable, and
 * prints as its text.
 *
 * <p>One from {@link Formulas#condition} suits any model that knows its words. One from
 * {@link TransitionSystem#condition}, a {@link PetriNet} or an {@link Expression} suits only the model that made it.
 * Operands are evaluated from left to right, and no further than they must be.
 *
 * @since 0.1
 */
@CheckReturnValue
public final class Condition implements LtlFormula, CtlFormula {
    private final Tree tree;

    Condition(Tree tree) {
        this.tree = tree;
    }

    /** Both hold. */
    public Condition and(Condition other) {
        return join(Op.AND, other);
    }

    /** At least one holds. */
    public Condition or(Condition other) {
        return join(Op.OR, other);
    }

    /** If this holds, so does the other, in the same state. */
    public Condition implies(Condition other) {
        return join(Op.IMPLIES, other);
    }

    /** Both hold, or neither does. */
    public Condition iff(Condition other) {
        return join(Op.IFF, other);
    }

    @Override
    public String toString() {
        return tree.toString();
    }

    Tree tree() {
        return tree;
    }

    private Condition join(Op op, Condition other) {
        return new Condition(Tree.of(op, tree, Objects.requireNonNull(other, "other").tree));
    }
}
