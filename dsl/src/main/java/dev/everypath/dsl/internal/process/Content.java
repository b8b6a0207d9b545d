package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Expr;

/** What a variable or a field of a message can hold. */
public record Content(Sort sort, Domain domain) {

    /** A Java value or an operand that is put here; {@code place} names this in a message. */
    Operand admit(Object value, Home home, String place) {
        Operand operand = Operand.of(value, sort, home, place);
        if (operand.expr() instanceof Expr.Constant constant && !domain.contains(constant.value())) {
            throw home.refusal(place + " cannot be " + operand.text() + ", which is outside " + domain);
        }
        return operand;
    }
}
