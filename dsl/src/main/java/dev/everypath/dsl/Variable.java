package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.typed.Operand;

/**
 * A variable of a {@link ProcessSystem}, or a cell of a {@link VariableArray}: an expression that a step can set.
 *
 * @param <T> {@code Integer}, {@code Boolean} or an enum
 * @since 0.1
 */
@CheckReturnValue
public final class Variable<T> extends Expression<T> {
    Variable(Operand operand) {
        super(operand);
    }

    /** Its value alone, for a {@link ProcessDefinition.Transition#receive receive} to match instead of overwrite. */
    public Expression<T> value() {
        return new Expression<>(operand());
    }
}
