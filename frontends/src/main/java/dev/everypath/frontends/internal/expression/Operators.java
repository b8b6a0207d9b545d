package dev.everypath.frontends.internal.expression;

import dev.everypath.engine.internal.ir.BinaryOp;

/** C's binary operators, which conditions and Promela share. */
public final class Operators {
    private Operators() {}

    public static BinaryOp binary(String symbol) {
        return switch (symbol) {
            case "*" -> BinaryOp.MULTIPLY;
            case "/" -> BinaryOp.DIVIDE;
            case "%" -> BinaryOp.REMAINDER;
            case "+" -> BinaryOp.ADD;
            case "-" -> BinaryOp.SUBTRACT;
            case "<<" -> BinaryOp.SHIFT_LEFT;
            case ">>" -> BinaryOp.SHIFT_RIGHT;
            case "<" -> BinaryOp.LESS;
            case "<=" -> BinaryOp.LESS_OR_EQUAL;
            case ">" -> BinaryOp.GREATER;
            case ">=" -> BinaryOp.GREATER_OR_EQUAL;
            case "==" -> BinaryOp.EQUAL;
            case "!=" -> BinaryOp.NOT_EQUAL;
            case "&" -> BinaryOp.BIT_AND;
            case "^" -> BinaryOp.BIT_XOR;
            case "|" -> BinaryOp.BIT_OR;
            case "&&" -> BinaryOp.AND;
            case "||" -> BinaryOp.OR;
            default -> throw new IllegalArgumentException("no operator: " + symbol);
        };
    }

    /** How tightly an operator binds, from 1; 0 for any other word. */
    public static int binding(String symbol) {
        return switch (symbol) {
            case "*", "/", "%" -> 10;
            case "+", "-" -> 9;
            case "<<", ">>" -> 8;
            case "<", "<=", ">", ">=" -> 7;
            case "==", "!=" -> 6;
            case "&" -> 5;
            case "^" -> 4;
            case "|" -> 3;
            case "&&" -> 2;
            case "||" -> 1;
            default -> 0;
        };
    }
}
