package dev.everypath.frontends.internal.expression;

import dev.everypath.engine.internal.ir.Expr;
import java.util.function.Function;

/** Makes an expression of the IR from a condition in which every value is an integer. */
public final class TermLowering {
    private TermLowering() {}

    /** The model gives their meaning to names, elements and calls. */
    public static Expr lower(Term term, Function<Term, Expr> model) {
        if (term instanceof Term.Numeral numeral) {
            return Expr.constant(numeral.value());
        } else if (term instanceof Term.Truth truth) {
            return Expr.constant(truth.value() ? 1 : 0);
        } else if (term instanceof Term.Unary unary) {
            return new Expr.Unary(unary.op(), lower(unary.operand(), model));
        } else if (term instanceof Term.Binary binary) {
            return new Expr.Binary(binary.op(), lower(binary.left(), model), lower(binary.right(), model));
        } else if (term instanceof Term.Conditional choice) {
            return new Expr.Conditional(
                    lower(choice.condition(), model), lower(choice.then(), model), lower(choice.otherwise(), model));
        }
        return model.apply(term);
    }
}
