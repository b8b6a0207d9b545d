package dev.everypath.engine.internal.ir;

import dev.everypath.engine.internal.space.Atom;
import java.util.List;

/**
 * An expression without side effects, evaluated in 64 bits. Truth values are 0 and 1, and any other value is true.
 *
 * <p>Everything that walks an expression recurses, so readers keep it at most {@link #MAX_HEIGHT} high.
 */
public sealed interface Expr extends Atom {
    int MAX_HEIGHT = 1000;

    /** A number. */
    record Constant(long value) implements Expr {}

    /** A variable, with one index for each of its dimensions. A bad index is a model error. */
    record Read(Variable variable, List<Expr> indices) implements Expr {}

    /** An operator on one operand. */
    record Unary(UnaryOp op, Expr operand) implements Expr {}

    /** An operator on two operands, evaluated left to right. */
    record Binary(BinaryOp op, Expr left, Expr right) implements Expr {}

    /** Evaluates only the branch that the condition selects. */
    record Conditional(Expr condition, Expr then, Expr otherwise) implements Expr {}

    static Expr constant(long value) {
        return new Constant(value);
    }

    static Read read(Variable scalar) {
        return new Read(scalar, List.of());
    }

    static Expr not(Expr operand) {
        return new Unary(UnaryOp.NOT, operand);
    }

    /** Joins any number of operands with an associative operator, as a balanced tree; {@code empty} stands for none. */
    static Expr fold(BinaryOp op, List<? extends Expr> operands, long empty) {
        int count = operands.size();
        if (count <= 1) {
            return count == 0 ? constant(empty) : operands.get(0);
        }
        int half = (count + 1) / 2;
        return new Binary(
                op, fold(op, operands.subList(0, half), empty), fold(op, operands.subList(half, count), empty));
    }
}
