package dev.everypath.dsl.internal.condition;

import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.engine.internal.space.ModelFault;
import java.lang.reflect.Array;
import java.util.List;
import java.util.function.Function;

/** A resolved part of a condition. Every integer type is given as {@code long}. */
sealed interface Typed {

    Class<?> type();

    /** A number, a truth value or an enum constant. */
    record Single(Class<?> type, Quantity quantity) implements Typed {
        static Single constant(Class<?> type, long number) {
            return new Single(type, state -> number);
        }
    }

    /** An array. */
    record Many(Class<?> type, Function<StateView, Object> array) implements Typed {

        Single length() {
            return new Single(long.class, state -> Array.getLength(array.apply(state)));
        }

        Typed cell(Quantity index, String source) {
            Class<?> cell = type.getComponentType();
            if (cell.isArray()) {
                return new Many(cell, state -> {
                    Object[] rows = (Object[]) array.apply(state);
                    return rows[checked(index.in(state), rows, source)];
                });
            }
            return new Single(widened(cell), state -> {
                Object cells = array.apply(state);
                return Scalars.numberAt(cells, checked(index.in(state), cells, source));
            });
        }

        private static int checked(long index, Object array, String source) {
            int length = Array.getLength(array);
            if (index < 0 || index >= length) {
                throw new ModelFault(source + ": index " + index + " is outside an array of length " + length, null);
            }
            return (int) index;
        }
    }

    static Class<?> widened(Class<?> type) {
        return List.of(byte.class, short.class, char.class, int.class).contains(type) ? long.class : type;
    }

    /** What to call a type in a message. */
    static String describe(Class<?> type) {
        if (type.isArray()) {
            return "an array";
        }
        return type == long.class
                ? "a number"
                : type == boolean.class ? "a boolean" : "a value of " + type.getSimpleName();
    }
}
