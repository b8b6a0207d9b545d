package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Operand;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Variable;
import java.util.List;

/** A variable or an array, with its Java type. */
public record Storage(Home home, Sort sort, Variable variable) {

    boolean isArray() {
        return !variable.dimensions().isEmpty();
    }

    Operand scalar() {
        return new Operand(home, sort, Expr.read(variable), variable.name(), false);
    }

    /** The cell at an index, which is an {@code Integer} or an operand. */
    public Operand cell(Object index) {
        Operand at = Operand.of(index, Sort.INTEGER, home, "an index of '" + variable.name() + "'");
        if (index instanceof Integer number && (number < 0 || number >= variable.cells())) {
            throw home.refusal(
                    "'" + variable.name() + "' has no cell " + number + ", only 0.." + (variable.cells() - 1));
        }
        return new Operand(
                home,
                sort,
                new Expr.Read(variable, List.of(at.expr())),
                variable.name() + "[" + at.text() + "]",
                false);
    }
}
