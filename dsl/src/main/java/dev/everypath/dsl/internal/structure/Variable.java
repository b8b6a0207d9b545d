package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.internal.shape.Shape;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * A state field of one constructed model.
 *
 * @param constructed the constructor's value, as a {@link Capture} has it; it fixes the lengths of arrays, and is never changed
 * @param range what each cell may hold, if there is no shape
 * @param shape that of each cell; null for primitives and enums, which are packed as they are
 */
public record Variable(
        Field field,
        @Nullable Object constructed,
        Interval range,
        @Nullable Shape shape) {
    public String name() {
        return field.getName();
    }

    /** The field's class, with a type variable of a superclass filled in. */
    public Class<?> type() {
        if (shape == null || shape.type().raw().isArray()) {
            return field.getType();
        }
        Class<?> type = shape.type().raw();
        for (int i = Scalars.dimensions(field.getType()); i > 0; i--) {
            type = type.arrayType();
        }
        return type;
    }

    public Class<?> cellType() {
        return Scalars.cellType(field.getType());
    }
}
