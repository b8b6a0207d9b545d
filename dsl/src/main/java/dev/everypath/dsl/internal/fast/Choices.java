package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.value.Immutables;
import dev.everypath.dsl.internal.value.JavaType;
import dev.everypath.dsl.internal.value.ValueTypes;
import dev.everypath.dsl.internal.view.SetView;
import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The distinct values that a {@code @From} parameter takes in one state, in buffers that are used again and again. */
public final class Choices {
    private final Class<?> type;
    private final boolean flat;
    private long[] numbers = new long[8];
    private @Nullable Object[] objects = new Object[8];
    private int[] slots = new int[16];
    private int size;

    Choices(Class<?> type) {
        this.type = type;
        this.flat = ValueTypes.isFlat(JavaType.of(type));
    }

    /** Copies out the matching elements of an array or an {@link Iterable}. */
    public void fill(Object source) {
        size = 0;
        if (source instanceof SetView distinct) {
            copy(distinct);
            return;
        }
        Arrays.fill(slots, 0);
        if (source instanceof Object[] elements) {
            for (Object element : elements) {
                offer(element);
            }
        } else if (source instanceof Iterable<?> elements) {
            for (Object element : elements) {
                offer(element);
            }
        } else {
            for (int i = 0, length = Array.getLength(source); i < length; i++) {
                add(Scalars.numberAt(source, i), null);
            }
        }
    }

    public int size() {
        return size;
    }

    /** The {@linkplain Scalars number} of a value, for a parameter of a primitive type. */
    public long number(int position) {
        return numbers[position];
    }

    /** A value, for a parameter of any other type. */
    public @Nullable Object object(int position) {
        return objects[position];
    }

    /** The elements of a set in the state are distinct and canonical already. */
    private void copy(SetView set) {
        if (numbers.length <= set.size()) {
            resize(2 * Integer.highestOneBit(set.size()));
        }
        for (int i = 0; i < set.size(); i++) {
            Object element = set.get(i);
            if (type.isInstance(element)) {
                objects[size++] = element;
            } else if (element != null && type.isPrimitive()) {
                numbers[size++] = Scalars.number(element);
            }
        }
    }

    private void offer(@Nullable Object element) {
        if (element != null && type.isPrimitive()) {
            add(Scalars.number(element), null);
        } else if (element != null && type.isInstance(element)) {
            add(element.hashCode(), flat ? element : Immutables.canonical(element));
        }
    }

    private void add(long number, @Nullable Object object) {
        int slot = slotFor(number, object);
        if (slots[slot] == 0) {
            numbers[size] = number;
            objects[size] = object;
            slots[slot] = ++size;
            if (size == numbers.length) {
                resize(2 * size);
            }
        }
    }

    /** Open addressing: a slot holds a position plus one, or zero if it is free. */
    private int slotFor(long number, @Nullable Object object) {
        int slot = (int) ((number * 0x9E3779B97F4A7C15L) >>> 33) & (slots.length - 1);
        while (slots[slot] != 0
                && !(numbers[slots[slot] - 1] == number && Objects.equals(objects[slots[slot] - 1], object))) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    private void resize(int capacity) {
        numbers = Arrays.copyOf(numbers, capacity);
        objects = Arrays.copyOf(objects, capacity);
        slots = new int[2 * capacity];
        for (int i = 0; i < size; i++) {
            slots[slotFor(numbers[i], objects[i])] = i + 1;
        }
    }
}
