package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.UnaryOp;

/** Builds expressions in C's 32-bit arithmetic, and works out those that are constant. */
final class Arithmetic {
    static final Expr TRUE = Expr.constant(1);
    static final Expr FALSE = Expr.constant(0);

    private Arithmetic() {}

    static Expr unary(UnaryOp op, Expr operand) {
        if (operand instanceof Expr.Constant constant) {
            return wrapped(op.apply(constant.value()));
        }
        Expr result = new Expr.Unary(op, operand);
        return op == UnaryOp.NEGATE ? new Expr.Unary(UnaryOp.TO_INT, result) : result;
    }

    static Expr not(Expr operand) {
        return unary(UnaryOp.NOT, operand);
    }

    static Expr binary(BinaryOp op, Expr left, Expr right) {
        boolean shifts = op == BinaryOp.SHIFT_LEFT || op == BinaryOp.SHIFT_RIGHT;
        // C leaves a shift by 32 or more undefined; the processors that SPIN runs on take the low five bits.
        Expr second = shifts ? binary(BinaryOp.BIT_AND, right, Expr.constant(Integer.SIZE - 1)) : right;
        boolean divides = op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER;
        if (left instanceof Expr.Constant a && second instanceof Expr.Constant b && !(divides && b.value() == 0)) {
            return wrapped(op.apply(a.value(), b.value()));
        }
        Expr result = new Expr.Binary(op, left, second);
        return switch (op) {
            case ADD, SUBTRACT, MULTIPLY, DIVIDE, SHIFT_LEFT -> new Expr.Unary(UnaryOp.TO_INT, result);
            default -> result;
        };
    }

    /** As {@link #binary}, but a sum, a difference, a product and a quotient keep all their 64 bits. */
    static Expr exact(BinaryOp op, Expr left, Expr right) {
        if (op == BinaryOp.SHIFT_LEFT || op == BinaryOp.SHIFT_RIGHT) {
            return binary(op, left, right);
        }
        boolean divides = op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER;
        return left instanceof Expr.Constant a && right instanceof Expr.Constant b && !(divides && b.value() == 0)
                ? Expr.constant(op.apply(a.value(), b.value()))
                : new Expr.Binary(op, left, right);
    }

    /** For use as a condition only: the value may be that of an operand, and not 0 or 1. */
    static Expr both(Expr first, Expr second) {
        if (isTrue(first) || isTrue(second)) {
            return isTrue(first) ? second : first;
        }
        return binary(BinaryOp.AND, first, second);
    }

    static Expr equal(Expr left, Expr right) {
        return binary(BinaryOp.EQUAL, left, right);
    }

    static Expr plus(Expr left, long amount) {
        return binary(BinaryOp.ADD, left, Expr.constant(amount));
    }

    static boolean isTrue(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() != 0;
    }

    private static Expr wrapped(long value) {
        return Expr.constant(UnaryOp.TO_INT.apply(value));
    }
}
