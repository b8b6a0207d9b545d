package dev.everypath.dsl.internal.structure;

import dev.everypath.dsl.internal.shape.Freezer;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.shape.Place;
import dev.everypath.dsl.internal.shape.Shape;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Freezes and thaws a whole variable that has a shape. An array stays an array, of the contents of its cells. */
final class Contents {
    private Contents() {}

    static @Nullable Object freeze(Field field, Shape cell, @Nullable Object live, Freezer freezer) {
        return freeze(field.getType(), cell, live, Place.of(field.getName()), freezer);
    }

    static @Nullable Object thaw(Class<?> type, @Nullable Object content, Object model) {
        if (!(content instanceof Object[] cells)) {
            return Frozen.thaw(content, model);
        }
        @Nullable Object[] live = (Object[]) Array.newInstance(type.getComponentType(), cells.length);
        for (int i = 0; i < cells.length; i++) {
            live[i] = thaw(type.getComponentType(), cells[i], model);
        }
        return live;
    }

    private static @Nullable Object freeze(
            Class<?> type, Shape cell, @Nullable Object live, Place place, Freezer freezer) {
        if (!type.isArray() || live == null) {
            return freezer.freeze(cell, live, place);
        }
        Object[] cells = (Object[]) live;
        @Nullable Object[] frozen = (Object[]) Array.newInstance(ofObjects(type.getComponentType()), cells.length);
        for (int i = 0; i < cells.length; i++) {
            frozen[i] = freeze(type.getComponentType(), cell, cells[i], place.at(i), freezer);
        }
        return frozen;
    }

    private static Class<?> ofObjects(Class<?> type) {
        return type.isArray() ? ofObjects(type.getComponentType()).arrayType() : Object.class;
    }
}
