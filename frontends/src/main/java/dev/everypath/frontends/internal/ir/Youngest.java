package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.UnaryOp;

/** The test that lets a process exit: no other has a higher pid. */
public final class Youngest {
    private static final Expr NEXT_PID = Build.plus(Expr.Builtin.PID, 1);

    private Youngest() {}

    public static boolean isTest(Expr expr) {
        return expr instanceof Expr.Binary test
                && test.op() == BinaryOp.EQUAL
                && test.right() == Expr.Builtin.PROCESS_COUNT
                && (NEXT_PID.equals(test.left()) || new Expr.Unary(UnaryOp.TO_INT, NEXT_PID).equals(test.left()));
    }

    static boolean isRequiredBy(Expr guard) {
        return isTest(guard)
                || (guard instanceof Expr.Binary both
                        && both.op() == BinaryOp.AND
                        && (isRequiredBy(both.left()) || isRequiredBy(both.right())));
    }
}
