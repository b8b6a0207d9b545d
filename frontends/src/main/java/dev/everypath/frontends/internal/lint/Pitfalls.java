package dev.everypath.frontends.internal.lint;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.frontends.internal.formula.Logic;

/** Finds the shapes of formula that mostly say something else than was meant. */
record Pitfalls(Subject subject, Remarks remarks) {
    void find() {
        Formula formula = subject.formula();
        if (formula.isPropositional()) {
            if (formula.uses(Op.ATOM)) {
                remarks.warn("it speaks of the initial state alone; for every state, write " + always() + " (...)");
            }
        } else if (formula.op() == Op.IMPLIES) {
            checkOutermostArrow(formula.first());
        }
        checkArrows(formula);
        if (formula.uses(Op.NEXT)) {
            remarks.note("X counts steps, so the verdict can change when a step is split or another process is added");
        }
    }

    private void checkOutermostArrow(Formula premise) {
        Formula path = premise.op() == Op.EVERY_PATH ? premise.first() : premise;
        String advice = "; for 'whenever', write " + always() + " (p -> ...)";
        if (premise.isPropositional()) {
            remarks.warn(subject.quote(premise) + " is tested in the initial state alone" + advice);
        } else if (path.op() == Op.ALWAYS && path.first().isPropositional()) {
            remarks.warn(always() + " covers only " + subject.quote(path.first())
                    + ", so one state without that makes the formula true" + advice);
        }
    }

    private void checkArrows(Formula part) {
        if (part.op() == Op.EVENTUALLY || part.op() == Op.ALWAYS) {
            Formula inner = part.first();
            if (inner.op() == Op.IMPLIES && inner.first().isPropositional()) {
                String premise = subject.quote(inner.first());
                if (part.op() == Op.EVENTUALLY) {
                    remarks.warn("F over '->' is true as soon as " + premise + " is false; did you mean '&&'?");
                } else {
                    remarks.note(
                            "nothing follows from " + premise + " if it is never true; --reach tells whether it is");
                }
            }
        }
        part.operands().forEach(this::checkArrows);
    }

    private String always() {
        return subject.logic() == Logic.LTL ? "G" : "AG";
    }
}
