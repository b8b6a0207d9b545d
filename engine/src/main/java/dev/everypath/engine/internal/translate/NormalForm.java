package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.translate.Term.Kind;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Turns a formula into a term, by pushing its negations down to the propositions. */
final class NormalForm {
    private final Terms terms;
    private final Guards guards;
    private final IdentityHashMap<Formula, Term> positives = new IdentityHashMap<>();
    private final IdentityHashMap<Formula, Term> negatives = new IdentityHashMap<>();

    NormalForm(Terms terms, Guards guards) {
        this.terms = terms;
        this.guards = guards;
    }

    Term of(Formula formula, boolean positive) {
        IdentityHashMap<Formula, Term> known = positive ? positives : negatives;
        Term term = known.get(formula);
        if (term == null) {
            term = Guards.isIndivisible(formula)
                    ? terms.guard(guards.literal(formula, positive))
                    : convert(formula, positive);
            known.put(formula, term);
        }
        return term;
    }

    private Term convert(Formula formula, boolean positive) {
        Kind and = positive ? Kind.AND : Kind.OR;
        Kind until = positive ? Kind.UNTIL : Kind.RELEASE;
        return switch (formula.op()) {
            case TRUE -> terms.junction(and, List.of());
            case FALSE -> terms.junction(and.dual(), List.of());
            case NOT -> of(formula.first(), !positive);
            case AND -> terms.junction(and, operands(formula, positive));
            case OR -> terms.junction(and.dual(), operands(formula, positive));
            case IMPLIES -> terms.junction(and.dual(), of(formula.first(), !positive), of(formula.second(), positive));
            case IFF ->
                terms.junction(
                        Kind.OR,
                        terms.junction(Kind.AND, of(formula.first(), true), of(formula.second(), positive)),
                        terms.junction(Kind.AND, of(formula.first(), false), of(formula.second(), !positive)));
            case NEXT -> terms.next(of(formula.first(), positive));
            case EVENTUALLY -> terms.unary(until, of(formula.first(), positive));
            case ALWAYS -> terms.unary(until.dual(), of(formula.first(), positive));
            case UNTIL -> terms.temporal(until, of(formula.first(), positive), of(formula.second(), positive));
            case RELEASE -> terms.temporal(until.dual(), of(formula.first(), positive), of(formula.second(), positive));
            case WEAK_UNTIL -> {
                Term either = terms.junction(and.dual(), operands(formula, positive));
                yield terms.temporal(until.dual(), of(formula.second(), positive), either);
            }
            case ATOM, SOME_PATH, EVERY_PATH -> throw new IllegalArgumentException("not LTL: " + formula.op());
        };
    }

    private List<Term> operands(Formula formula, boolean positive) {
        List<Term> operands = new ArrayList<>();
        for (Formula operand : formula.operands()) {
            operands.add(of(operand, positive));
        }
        return operands;
    }
}
