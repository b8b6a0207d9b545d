package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Gives a condition in the common grammar its meaning in a {@link NumberedModel}. */
final class NumberedCondition {
    private final NumberedModel model;
    private final ConditionText text;
    private final List<String> warnings = new ArrayList<>();

    private record Remarked(Quantity value, List<String> warnings) implements Quantity {
        @Override
        public long in(long state) {
            return value.in(state);
        }
    }

    NumberedCondition(NumberedModel model, ConditionText text) {
        this.model = model;
        this.text = text;
    }

    Quantity lower() {
        Quantity whole = truth(text.parse());
        return warnings.isEmpty() ? whole : new Remarked(whole, List.copyOf(warnings));
    }

    private Quantity truth(Term term) {
        if (term instanceof Term.Numeral) {
            refuseBareName(term);
        }
        return lower(term);
    }

    private Quantity lower(Term term) {
        if (term instanceof Term.Numeral numeral) {
            return state -> numeral.value();
        } else if (term instanceof Term.Truth truth) {
            return state -> truth.value() ? 1 : 0;
        } else if (term instanceof Term.Name name) {
            return name(name);
        } else if (term instanceof Term.Unary unary) {
            refuseBareName(unary);
            Quantity operand = unary.op() == UnaryOp.NOT ? truth(unary.operand()) : lower(unary.operand());
            return state -> unary.op().apply(operand.in(state));
        } else if (term instanceof Term.Binary binary) {
            refuseBareName(binary);
            return binary(binary);
        } else if (term instanceof Term.Conditional choice) {
            Quantity condition = truth(choice.condition());
            Quantity then = lower(choice.then());
            Quantity otherwise = lower(choice.otherwise());
            return state -> (condition.in(state) != 0 ? then : otherwise).in(state);
        }
        throw text.reject(term, "this model has no functions or arrays; put a name with unusual characters in quotes");
    }

    private Quantity binary(Term.Binary binary) {
        BinaryOp op = binary.op();
        boolean logical = op == BinaryOp.AND || op == BinaryOp.OR;
        Quantity left = logical ? truth(binary.left()) : lower(binary.left());
        Quantity right = logical ? truth(binary.right()) : lower(binary.right());
        return switch (op) {
            case AND -> state -> left.in(state) != 0 && right.in(state) != 0 ? 1 : 0;
            case OR -> state -> left.in(state) != 0 || right.in(state) != 0 ? 1 : 0;
            case DIVIDE, REMAINDER -> state -> op.apply(left.in(state), divisor(right.in(state)));
            default -> state -> op.apply(left.in(state), right.in(state));
        };
    }

    private static long divisor(long value) {
        if (value == 0) {
            throw new ModelFault("division by zero", null);
        }
        return value;
    }

    private Quantity name(Term.Name name) {
        Optional<Quantity> meaning = model.meaning(name.name());
        if (meaning.isPresent()) {
            return meaning.get();
        } else if (!model.unknownIsFalse()) {
            throw text.reject(name, model.explainUnknown(name.name()));
        }
        warnings.add(model.explainUnknown(name.name()));
        return state -> 0;
    }

    /** A state may be called {@code 1} or {@code off-1}; reading that as arithmetic would give a wrong verdict. */
    private void refuseBareName(Term term) {
        String name = spelling(term);
        if (name != null && model.meaning(name).isPresent()) {
            throw text.reject(term, "'" + name + "' reads as arithmetic here; for the name, write \"" + name + "\"");
        }
    }

    private static @Nullable String spelling(Term term) {
        if (term instanceof Term.Name name) {
            return name.name();
        } else if (term instanceof Term.Numeral numeral) {
            return Long.toString(numeral.value());
        } else if (term instanceof Term.Unary unary && unary.op() == UnaryOp.NEGATE) {
            return hyphenated("", spelling(unary.operand()));
        } else if (term instanceof Term.Binary binary && binary.op() == BinaryOp.SUBTRACT) {
            return hyphenated(spelling(withoutNegations(binary.left())), spelling(binary.right()));
        }
        return null;
    }

    /** {@code !off-1} parses as {@code (!off) - 1}. */
    private static Term withoutNegations(Term term) {
        return term instanceof Term.Unary unary && unary.op() == UnaryOp.NOT ? withoutNegations(unary.operand()) : term;
    }

    private static @Nullable String hyphenated(@Nullable String left, @Nullable String right) {
        return left == null || right == null ? null : left + "-" + right;
    }
}
