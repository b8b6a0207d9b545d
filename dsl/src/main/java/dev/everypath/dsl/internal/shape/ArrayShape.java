package dev.everypath.dsl.internal.shape;

import dev.everypath.dsl.internal.value.JavaType;
import java.lang.reflect.Array;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An array inside a component or a collection. Unlike one in a field of the model, it may have any length. */
public final class ArrayShape extends Composite {
    ArrayShape(JavaType type, Shape cell) {
        super(type, List.of(cell));
    }

    @Override
    public @Nullable Object[] read(Object live, @Nullable Object[] spare) {
        int length = Array.getLength(live);
        @Nullable Object[] found = spare.length == length ? spare : new Object[length];
        for (int i = 0; i < length; i++) {
            found[i] = get(live, i);
        }
        return found;
    }

    @Override
    public Object create(int length, Object model) {
        return Array.newInstance(type().raw().getComponentType(), length);
    }

    @Override
    public void fill(Object live, @Nullable Object[] wanted, @Nullable Object @Nullable [] present) {
        for (int i = 0; i < wanted.length; i++) {
            if (present == null || present[i] != wanted[i]) {
                set(live, i, wanted[i]);
            }
        }
    }

    @Override
    @Nullable
    String flaw(Object live) {
        return null;
    }

    @Override
    Place placeOf(int index, @Nullable Object[] found, Place whole) {
        return whole.at(index);
    }

    @Override
    String text(List<String> texts) {
        return "[" + String.join(", ", texts) + "]";
    }

    /** The common types first, as {@link Array} makes a native call. */
    private static @Nullable Object get(Object array, int index) {
        if (array instanceof Object[] cells) {
            return cells[index];
        } else if (array instanceof int[] cells) {
            return cells[index];
        } else if (array instanceof boolean[] cells) {
            return cells[index];
        }
        return Array.get(array, index);
    }

    private static void set(Object array, int index, @Nullable Object value) {
        if (array instanceof Object[] cells) {
            cells[index] = value;
        } else if (array instanceof int[] cells && value instanceof Integer number) {
            cells[index] = number;
        } else if (array instanceof boolean[] cells && value instanceof Boolean truth) {
            cells[index] = truth;
        } else {
            Array.set(array, index, value);
        }
    }
}
