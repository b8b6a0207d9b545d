package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.typed.StateTest;
import dev.everypath.engine.internal.ir.UnaryOp;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.expression.Term;
import java.util.Map;
import java.util.stream.Collectors;

/** Reads a condition that combines the named conditions of a model. */
record PropositionText(Map<String, StateTest> named, ConditionText text) {

    StateTest read() {
        return read(text.parse());
    }

    private StateTest read(Term term) {
        if (term instanceof Term.Truth truth) {
            return state -> truth.value();
        } else if (term instanceof Term.Unary unary && unary.op() == UnaryOp.NOT) {
            StateTest operand = read(unary.operand());
            return state -> !operand.holdsIn(state);
        } else if (term instanceof Term.Binary binary) {
            return join(binary);
        }
        String name = spelling(term);
        StateTest test = named.get(name);
        if (test == null) {
            String hint = Spelling.didYouMean(name, named.keySet());
            throw text.reject(
                    term,
                    "there is no proposition '" + name + "'"
                            + (hint.isEmpty() ? "; declare it with proposition(name, state -> ...)" : hint));
        }
        return test;
    }

    private StateTest join(Term.Binary binary) {
        if (binary.right() instanceof Term.Numeral) {
            throw unreadable(binary);
        }
        StateTest left = read(binary.left());
        StateTest right = read(binary.right());
        return switch (binary.op()) {
            case AND -> state -> left.holdsIn(state) && right.holdsIn(state);
            case OR -> state -> left.holdsIn(state) || right.holdsIn(state);
            case EQUAL -> state -> left.holdsIn(state) == right.holdsIn(state);
            case NOT_EQUAL -> state -> left.holdsIn(state) != right.holdsIn(state);
            default -> throw unreadable(binary);
        };
    }

    /** A proposition may be called {@code waiting(0)}. */
    private String spelling(Term term) {
        if (term instanceof Term.Name name) {
            return name.name();
        } else if (term instanceof Term.Call call) {
            return call.arguments().stream()
                    .map(part -> part instanceof Term.Numeral number ? Long.toString(number.value()) : spelling(part))
                    .collect(Collectors.joining(", ", call.name() + "(", ")"));
        }
        throw unreadable(term);
    }

    private Rejection unreadable(Term term) {
        return text.reject(
                term, "text can only combine this model's propositions; for more, use condition(name, state -> ...)");
    }
}
