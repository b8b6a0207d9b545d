package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import java.util.Objects;

/**
 * An expression of the IR with its type and its text.
 *
 * @param isCompound whether the text needs parentheses beside an operator
 */
public record Operand(Home home, Sort sort, Expr expr, String text, boolean isCompound) {
    private static final int MAX_HEIGHT = 300;
    private static final int LONGEST_TEXT = 1_000_000;

    public Operand {
        if (text.length() > LONGEST_TEXT) {
            throw home.refusal("an expression is longer than " + LONGEST_TEXT + " characters, which is the limit");
        } else if (height(expr) > MAX_HEIGHT) {
            throw home.refusal("operators are nested more than " + MAX_HEIGHT + " deep, which is the limit");
        }
    }

    /**
     * A Java value, or another operand, as an operand of this type.
     *
     * @param user what needs it, for a message
     */
    public static Operand of(Object value, Sort sort, Home home, String user) {
        Objects.requireNonNull(value, "value");
        if (value instanceof Operand operand) {
            home.requireOwn(operand.home, operand.text);
            if (!operand.sort.equals(sort)) {
                throw home.refusal(user + " needs " + sort + ", but '" + operand.text + "' is " + operand.sort);
            }
            return operand;
        } else if (!sort.type().isInstance(value)) {
            Class<?> type = value instanceof Enum<?> constant ? constant.getDeclaringClass() : value.getClass();
            throw home.refusal(
                    user + " needs " + sort + ", but " + Sort.text(value) + " is of type " + type.getSimpleName());
        }
        return new Operand(home, sort, Expr.constant(sort.number(value)), Sort.text(value), false);
    }

    public Tree compare(BinaryOp op, String symbol, Object other) {
        return apply(op, symbol, other, Sort.BOOLEAN).asCondition();
    }

    public Operand calculate(BinaryOp op, String symbol, Object other) {
        if (!sort.equals(Sort.INTEGER)) {
            throw home.refusal("'" + symbol + "' needs an integer, but '" + text + "' is " + sort);
        }
        if ((op == BinaryOp.DIVIDE || op == BinaryOp.REMAINDER) && other.equals(0)) {
            throw home.refusal("'" + text + " " + symbol + " 0' divides by zero");
        }
        return apply(op, symbol, other, Sort.INTEGER);
    }

    public Tree asCondition() {
        return Tree.of(new Leaf.Made(text, home, expr));
    }

    private Operand apply(BinaryOp op, String symbol, Object other, Sort result) {
        Operand right = of(other, sort, home, "'" + text + " " + symbol + " ...'");
        boolean compares = result.equals(Sort.BOOLEAN) && sort.equals(Sort.INTEGER);
        String whole = compares ? text + " " + symbol + " " + right.text : bare() + " " + symbol + " " + right.bare();
        return new Operand(home, result, new Expr.Binary(op, expr, right.expr), whole, true);
    }

    private String bare() {
        return isCompound ? "(" + text + ")" : text;
    }

    private static int height(Expr expr) {
        if (expr instanceof Expr.Binary binary) {
            return 1 + Math.max(height(binary.left()), height(binary.right()));
        } else if (expr instanceof Expr.Unary unary) {
            return 1 + height(unary.operand());
        } else if (expr instanceof Expr.Read read && !read.indices().isEmpty()) {
            return 1 + height(read.indices().get(0));
        }
        return 1;
    }
}
