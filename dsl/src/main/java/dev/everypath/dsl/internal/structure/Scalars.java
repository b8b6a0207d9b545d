package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Array;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Numbers the values of primitives and enums. An enum constant is its ordinal plus one, so that null is zero. */
public final class Scalars {
    private Scalars() {}

    public static long number(@Nullable Object value) {
        if (value == null) {
            return 0;
        } else if (value instanceof Enum<?> constant) {
            return number(constant);
        } else if (value instanceof Boolean truth) {
            return truth ? 1 : 0;
        } else if (value instanceof Character character) {
            return character;
        } else if (value instanceof Float real) {
            return Float.floatToIntBits(real);
        } else if (value instanceof Double real) {
            return Double.doubleToLongBits(real);
        }
        return ((Number) value).longValue();
    }

    @SuppressWarnings("EnumOrdinal") // the numbers never leave this JVM
    public static long number(@Nullable Enum<?> constant) {
        return constant == null ? 0 : constant.ordinal() + 1;
    }

    /** The number of the value in a cell of an array of primitives or enums; nothing is boxed. */
    public static long numberAt(Object array, int index) {
        if (array instanceof Object[] cells) {
            return number(cells[index]);
        } else if (array instanceof boolean[] cells) {
            return cells[index] ? 1 : 0;
        } else if (array instanceof float[] cells) {
            return Float.floatToIntBits(cells[index]);
        } else if (array instanceof double[] cells) {
            return Double.doubleToLongBits(cells[index]);
        } else if (array instanceof int[] cells) {
            return cells[index];
        }
        return Array.getLong(array, index);
    }

    /** The value of this type that has this number, boxed. */
    public static @Nullable Object value(Class<?> type, long number) {
        if (type.isEnum()) {
            return number == 0 ? null : type.getEnumConstants()[(int) number - 1];
        }
        return switch (type.getName()) {
            case "boolean" -> number != 0;
            case "byte" -> (byte) number;
            case "short" -> (short) number;
            case "char" -> (char) number;
            case "int" -> (int) number;
            case "float" -> Float.intBitsToFloat((int) number);
            case "double" -> Double.longBitsToDouble(number);
            default -> number;
        };
    }

    /** An enum's values by their numbers: null, and then the constants. */
    public static <E> E[] byNumber(E[] constants) {
        E[] values = Arrays.copyOf(constants, constants.length + 1);
        System.arraycopy(constants, 0, values, 1, constants.length);
        Arrays.fill(values, 0, 1, null);
        return values;
    }

    /** The type of the innermost cells of an array, or the type itself. */
    public static Class<?> cellType(Class<?> type) {
        return type.isArray() ? cellType(type.getComponentType()) : type;
    }

    public static int dimensions(Class<?> type) {
        return type.isArray() ? 1 + dimensions(type.getComponentType()) : 0;
    }
}
