package dev.everypath.frontends.internal.lint;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.translate.TooLarge;
import dev.everypath.engine.internal.translate.Translator;

/**
 * Finds the parts of a formula that no model can affect, and the atoms that cannot affect it. Atoms count as
 * independent of each other, so what it reports is certain, but it misses {@code x > 1 && x < 0}.
 */
final class IdleParts {
    /** For all translations of one formula together. Work is counted, not timed, so that the answer never varies. */
    private static final int MAX_CHECKPOINTS = 5_000;

    /** The translator does not count the reading of a long condition as work. */
    private static final int PARTS_PER_CHECKPOINT = 20;

    private static final class OutOfEffort extends RuntimeException {}

    private final Subject subject;
    private final Remarks remarks;
    private int checkpoints;

    IdleParts(Subject subject, Remarks remarks) {
        this.subject = subject;
        this.remarks = remarks;
    }

    void find() {
        try {
            if (!findConstants(subject.formula(), true) && isLinear(subject.formula())) {
                findIdleAtoms();
            }
        } catch (OutOfEffort | TooLarge e) {
            remarks.note("it is too large to test every part for being always true, never true or without effect");
        }
    }

    /** Whether it found any. */
    private boolean findConstants(Formula part, boolean whole) {
        if (part.operands().isEmpty() && !whole) {
            return false;
        }
        if (isLinear(part)) {
            boolean never = isUnsatisfiable(part);
            if (never || isUnsatisfiable(part.negated())) {
                remarks.warn((whole ? "it" : subject.quote(part)) + " is " + (never ? "never" : "always")
                        + " true, whatever the model does");
                return true;
            }
        }
        boolean found = false;
        // The operator under a quantifier is no formula of CTL by itself.
        for (Formula operand : (isQuantified(part) ? part.first() : part).operands()) {
            found |= findConstants(operand, false);
        }
        return found;
    }

    private void findIdleAtoms() {
        Formula formula = subject.formula();
        for (int number = 0; number < subject.atoms().size(); number++) {
            Formula atom = Formula.atom(number);
            Formula without = replaceWithFalse(formula, atom);
            if (!without.equals(formula)
                    && isUnsatisfiable(Formula.of(Op.IFF, formula, without).negated())) {
                remarks.warn(subject.quote(atom) + " has no effect: the formula means the same without it");
            }
        }
    }

    private boolean isUnsatisfiable(Formula ltl) {
        spend(size(ltl) / PARTS_PER_CHECKPOINT);
        return Translator.translate(ltl, () -> spend(1)).edges().get(0).isEmpty();
    }

    private void spend(int amount) {
        checkpoints += amount;
        if (checkpoints > MAX_CHECKPOINTS) {
            throw new OutOfEffort();
        }
    }

    private static int size(Formula part) {
        return 1 + part.operands().stream().mapToInt(IdleParts::size).sum();
    }

    private static Formula replaceWithFalse(Formula part, Formula atom) {
        if (part.operands().isEmpty()) {
            return part.equals(atom) ? Formula.FALSE : part;
        }
        return Formula.of(
                part.op(),
                part.operands().stream()
                        .map(operand -> replaceWithFalse(operand, atom))
                        .toList());
    }

    private static boolean isQuantified(Formula part) {
        return part.op() == Op.EVERY_PATH || part.op() == Op.SOME_PATH;
    }

    private static boolean isLinear(Formula part) {
        return !part.uses(Op.EVERY_PATH) && !part.uses(Op.SOME_PATH);
    }
}
