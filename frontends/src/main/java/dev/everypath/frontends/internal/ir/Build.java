package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import java.util.List;

/** Shorthands for making expressions. */
public final class Build {
    public static final Expr TRUE = Expr.constant(1);
    public static final Expr FALSE = Expr.constant(0);

    private Build() {}

    public static Expr is(Expr expr, long value) {
        return new Expr.Binary(BinaryOp.EQUAL, expr, Expr.constant(value));
    }

    public static Expr plus(Expr expr, long amount) {
        return new Expr.Binary(BinaryOp.ADD, expr, Expr.constant(amount));
    }

    /** A condition that tests these in order, without those that are plainly true. */
    public static Expr all(List<Expr> conditions) {
        return Expr.fold(
                BinaryOp.AND,
                conditions.stream().filter(condition -> !isTrue(condition)).toList(),
                1);
    }

    public static Expr any(List<Expr> conditions) {
        return Expr.fold(BinaryOp.OR, conditions, 0);
    }

    public static boolean isTrue(Expr expr) {
        return expr instanceof Expr.Constant constant && constant.value() != 0;
    }

    /** The index of the location at which the process with this pid stands. */
    public static Expr location(Expr pid) {
        return plus(new Expr.ProcessFact(Expr.ProcessFact.Kind.LOCATION, pid), -1);
    }
}
