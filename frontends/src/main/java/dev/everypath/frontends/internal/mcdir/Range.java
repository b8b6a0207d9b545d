package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.Program;
import java.util.List;
import java.util.stream.IntStream;

/** Bounds on the value of an expression. They are doubles so that they cannot overflow, and are exact wherever they fit a variable. */
record Range(double min, double max) {
    private static final Range ANY = new Range(Long.MIN_VALUE, Long.MAX_VALUE);
    private static final Range TRUTH = new Range(0, 1);

    static Range of(Expr expr) {
        if (expr instanceof Expr.Constant constant) {
            return new Range((double) constant.value(), (double) constant.value());
        } else if (expr instanceof Expr.Read read) {
            return new Range(
                    read.variable().domain().min(), read.variable().domain().max());
        } else if (expr instanceof Expr.Binary binary) {
            return of(binary.op(), of(binary.left()), of(binary.right()));
        } else if (expr instanceof Expr.Unary unary) {
            Range operand = of(unary.operand());
            return switch (unary.op()) {
                case NOT -> TRUTH;
                case TO_INT -> operand.isWithin(Integer.MIN_VALUE, Integer.MAX_VALUE) ? operand : ANY;
                default -> ANY;
            };
        }
        return expr == Expr.Builtin.PID || expr == Expr.Builtin.PROCESS_COUNT
                ? new Range(0, Program.MAX_PROCESSES)
                : ANY;
    }

    /** False if evaluating it certainly succeeds. */
    static boolean mayFail(Expr root) {
        return Parts.any(List.of(root), expr -> {
            if (expr instanceof Expr.Read read) {
                return IntStream.range(0, read.indices().size())
                        .anyMatch(i -> !of(read.indices().get(i))
                                .isWithin(0, read.variable().dimensions().get(i) - 1));
            } else if (expr instanceof Expr.Binary binary) {
                return (binary.op() == BinaryOp.DIVIDE || binary.op() == BinaryOp.REMAINDER)
                        && of(binary.right()).min <= 0;
            }
            return !(expr instanceof Expr.Constant || expr instanceof Expr.Unary || expr instanceof Expr.Builtin);
        });
    }

    boolean isWithin(int lowest, int highest) {
        return min >= lowest && max <= highest;
    }

    private static Range of(BinaryOp op, Range left, Range right) {
        double size = Math.max(-left.min, left.max);
        double divisor = Math.max(-right.min, right.max);
        Range range = switch (op) {
            case ADD -> new Range(left.min + right.min, left.max + right.max);
            case SUBTRACT -> new Range(left.min - right.max, left.max - right.min);
            case MULTIPLY -> new Range(left.min >= 0 && right.min >= 0 ? 0 : -size * divisor, size * divisor);
            case DIVIDE -> new Range(left.min >= 0 && right.min >= 0 ? 0 : -size, size);
            case REMAINDER -> new Range(left.min >= 0 ? 0 : 1 - divisor, divisor - 1);
            case EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, AND, OR -> TRUTH;
            default -> ANY;
        };
        // Beyond this a double is not exact, and soon after a long wraps round.
        return Math.max(-range.min, range.max) < 0x1p52 ? range : ANY;
    }
}
