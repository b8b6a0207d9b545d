package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A state field of one constructed model.
 *
 * @param constructed the constructor's value, which fixes the lengths of arrays; never changed
 * @param range what each cell may hold
 */
public record Variable(Field field, @Nullable Object constructed, Interval range) {

    public String name() {
        return field.getName();
    }

    public Class<?> cellType() {
        return Scalars.cellType(field.getType());
    }
}
