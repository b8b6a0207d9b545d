package dev.everypath.dsl.internal.intern;

import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.shape.ValueShape;
import org.jspecify.annotations.Nullable;

/** Numbers whatever one place in the state has held. Equal contents have one code, and null has 0. */
public sealed interface Table permits ValueTable, RowTable {
    /** Empty tables for a place and for all places inside it. */
    static Table of(Shape shape) {
        return shape instanceof ValueShape value ? new ValueTable(value) : new RowTable((Composite) shape);
    }

    Shape shape();

    /** The highest code so far. */
    int size();

    /** The code of what a {@link Freezer} gave. */
    int encode(@Nullable Object content);

    @Nullable
    Object decode(int code);

    /** Whether some collection in this content is larger than its {@code @MaxSize}. */
    boolean isOverfull(int code);
}
