package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.frontends.internal.ir.TreeOp;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.List;

/** Makes the expression objects of a document. */
final class Trees {
    private Trees() {}

    static JsonObject constant(long value) {
        return about(TreeOp.CONST, value);
    }

    /** An operator whose {@code value} is a number, or the index of a process. */
    static JsonObject about(TreeOp op, long value) {
        return apply(op).putAny("value", value == 0 ? null : value);
    }

    static JsonObject named(TreeOp op, String name, JsonObject... operands) {
        return apply(op).put("var", name).putAny("args", List.of(operands));
    }

    static JsonObject apply(TreeOp op, JsonObject... operands) {
        return new JsonObject().put("op", op.spelling()).putAny("args", List.of(operands));
    }

    /** Nests to the left as mcd does, unless that would be too deep to read again. */
    static JsonObject fold(TreeOp op, List<JsonObject> operands, long empty) {
        int count = operands.size();
        if (count > Expr.MAX_HEIGHT / 4) {
            return apply(
                    op,
                    fold(op, operands.subList(0, count / 2), empty),
                    fold(op, operands.subList(count / 2, count), empty));
        }
        return operands.stream().reduce((left, right) -> apply(op, left, right)).orElse(constant(empty));
    }
}
