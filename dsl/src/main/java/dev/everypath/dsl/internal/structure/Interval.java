package dev.everypath.dsl.internal.structure;

/** Inclusive bounds on the {@linkplain Scalars numbers} of values. */
public record Interval(long min, long max) {

    /** Every value of a primitive or enum type, null included. */
    public static Interval of(Class<?> type) {
        if (type.isEnum()) {
            return new Interval(0, type.getEnumConstants().length);
        }
        return switch (type.getName()) {
            case "boolean" -> new Interval(0, 1);
            case "byte" -> new Interval(Byte.MIN_VALUE, Byte.MAX_VALUE);
            case "short" -> new Interval(Short.MIN_VALUE, Short.MAX_VALUE);
            case "char" -> new Interval(Character.MIN_VALUE, Character.MAX_VALUE);
            case "int", "float" -> new Interval(Integer.MIN_VALUE, Integer.MAX_VALUE);
            default -> new Interval(Long.MIN_VALUE, Long.MAX_VALUE);
        };
    }

    public boolean contains(long number) {
        return min <= number && number <= max;
    }

    /** The number of values; inexact only where it is far too large to list them. */
    public double size() {
        return max < min ? 0 : max - min < 0 ? Double.MAX_VALUE : (max - min) + 1.0;
    }

    @Override
    public String toString() {
        return min + ".." + max;
    }
}
