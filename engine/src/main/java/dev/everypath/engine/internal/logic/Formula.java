package dev.everypath.engine.internal.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;

/**
 * A formula of LTL or CTL, as it was written. In CTL each temporal operator is the operand of a path quantifier.
 * Readers keep it at most {@link #MAX_HEIGHT} high, so it can be walked by recursion.
 *
 * @param proposition the number of the proposition, for {@link Op#ATOM}
 */
public record Formula(Op op, int proposition, List<Formula> operands) {
    public static final int MAX_HEIGHT = 300;
    public static final Formula TRUE = of(Op.TRUE);
    public static final Formula FALSE = of(Op.FALSE);

    /** {@code AND} and {@code OR} take any number of operands. */
    public enum Op {
        TRUE,
        FALSE,
        ATOM,
        NOT,
        AND,
        OR,
        IMPLIES,
        IFF,
        NEXT,
        EVENTUALLY,
        ALWAYS,
        UNTIL,
        WEAK_UNTIL,
        RELEASE,
        SOME_PATH,
        EVERY_PATH;

        public boolean isTemporal() {
            return compareTo(NEXT) >= 0;
        }
    }

    public static Formula atom(int proposition) {
        return new Formula(Op.ATOM, proposition, List.of());
    }

    public static Formula of(Op op, Formula... operands) {
        return of(op, List.of(operands));
    }

    public static Formula of(Op op, List<Formula> operands) {
        return new Formula(op, -1, List.copyOf(operands));
    }

    public Formula negated() {
        return op == Op.NOT ? first() : of(Op.NOT, this);
    }

    public Formula first() {
        return operands.get(0);
    }

    public Formula second() {
        return operands.get(1);
    }

    /** The same formula over other numbers for its propositions. */
    public Formula renumbered(IntUnaryOperator numbers) {
        if (op == Op.ATOM) {
            return atom(numbers.applyAsInt(proposition));
        }
        // A stream would take ten frames for each level, on the stack of the library's caller.
        List<Formula> renumbered = new ArrayList<>();
        for (Formula operand : operands) {
            renumbered.add(operand.renumbered(numbers));
        }
        return of(op, renumbered);
    }

    /** Whether one state decides it. */
    public boolean isPropositional() {
        return !op.isTemporal() && operands.stream().allMatch(Formula::isPropositional);
    }

    public boolean uses(Op wanted) {
        return op == wanted || operands.stream().anyMatch(operand -> operand.uses(wanted));
    }

    /** The value of a propositional formula. It asks from left to right, and no more than it must. */
    public boolean holds(IntPredicate isTrue) {
        return switch (op) {
            case TRUE -> true;
            case FALSE -> false;
            case ATOM -> isTrue.test(proposition);
            case NOT -> !first().holds(isTrue);
            case AND -> !anyOperandIs(false, isTrue);
            case OR -> anyOperandIs(true, isTrue);
            case IMPLIES -> !first().holds(isTrue) || second().holds(isTrue);
            case IFF -> first().holds(isTrue) == second().holds(isTrue);
            default -> throw new IllegalStateException("one state does not decide " + op);
        };
    }

    private boolean anyOperandIs(boolean value, IntPredicate isTrue) {
        for (Formula operand : operands) {
            if (operand.holds(isTrue) == value) {
                return true;
            }
        }
        return false;
    }
}
