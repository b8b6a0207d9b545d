package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.explicit.Quantity;
import dev.everypath.frontends.internal.expression.Operators;
import dev.everypath.frontends.internal.small.KripkeModel.Written;
import java.util.List;
import java.util.function.Supplier;

/** Reads the arithmetic and the comparisons of a .kripke file. Operators stand before their operands. */
final class KripkeTerms {
    private static final List<String> COMPARISONS = List.of("==", "=/=", "<=", ">=", "<", ">");
    private static final List<String> ARITHMETIC = List.of("+", "-", "*", "/", "%");

    private final Scanner in;
    private final String path;
    private final long cap;

    KripkeTerms(Scanner in, String path, long cap) {
        this.in = in;
        this.path = path;
        this.cap = cap;
    }

    Written written(Supplier<Quantity> part) {
        int start = in.offset();
        Origin origin = origin();
        Quantity value = part.get();
        return new Written(value, in.textFrom(start), origin);
    }

    /** A comparison, or a number that stands for that one state. */
    Quantity test() {
        if (in.accept("(")) {
            return comparison("a comparison: ==, =/=, <, <=, > or >=");
        }
        long only = integer("a state's number or a comparison, as in (< s 5)");
        return state -> state == only ? 1 : 0;
    }

    /** Reads on from just after the opening parenthesis; {@code what} is all that could stand there. */
    Quantity comparison(String what) {
        String operator = operator(COMPARISONS, what);
        Quantity left = expression();
        Quantity right = expression();
        close(operator);
        BinaryOp op = Operators.binary(operator.equals("=/=") ? "!=" : operator);
        return state -> op.apply(left.in(state), right.in(state));
    }

    Quantity expression() {
        if (in.accept("s")) {
            return state -> state;
        } else if (in.accept("N")) {
            return state -> cap;
        } else if (in.accept("(")) {
            return in.nested(this::arithmetic);
        }
        long constant = integer("s, N, a number or '('");
        return state -> constant;
    }

    long integer(String what) {
        int start = in.offset();
        if (!in.sees(c -> c == '-' || Scanner.isDigit(c))) {
            throw in.expected(what);
        }
        String digits = in.run(c -> c == '-' || Scanner.isDigit(c));
        if (!digits.matches("0|-?[1-9][0-9]*")) {
            throw in.malformed(
                    start, "a number is 0, or starts with 1-9 after its sign; " + Scanner.quote(digits) + " is none");
        }
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException tooLong) {
            throw in.malformed(start, "this number does not fit in 32 bits");
        }
    }

    void close(String operator) {
        if (!in.accept(")")) {
            throw in.expected("the ')' that closes (" + operator + " ...");
        }
    }

    private Quantity arithmetic() {
        Origin origin = origin();
        String operator = operator(ARITHMETIC, "an operator before its operands: +, -, *, / or %");
        Quantity left = expression();
        Quantity right = expression();
        close(operator);
        char symbol = operator.charAt(0);
        return state -> exactly(symbol, left.in(state), right.in(state), origin);
    }

    private static long exactly(char operator, long left, long right, Origin origin) {
        try {
            return switch (operator) {
                case '+' -> Math.addExact(left, right);
                case '-' -> Math.subtractExact(left, right);
                case '*' -> Math.multiplyExact(left, right);
                case '/' -> right == -1 ? Math.negateExact(left) : left / right;
                default -> left % right;
            };
        } catch (ArithmeticException failed) {
            String cause = right == 0 ? " divides by zero" : " does not fit in 64 bits";
            throw new ModelFault("(" + operator + " " + left + " " + right + ")" + cause, origin);
        }
    }

    private String operator(List<String> operators, String what) {
        for (String operator : operators) {
            if (in.accept(operator)) {
                return operator;
            }
        }
        throw in.expected(what);
    }

    private Origin origin() {
        return new Origin(path, in.line(), "");
    }
}
