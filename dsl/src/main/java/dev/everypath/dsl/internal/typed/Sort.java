package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Notation;
import java.util.List;

/**
 * A Java type as the IR holds it: an integer as itself, and any other value as its position.
 *
 * @param constants every value of the type, or none for {@code Integer}
 */
public record Sort(Class<?> type, List<?> constants) {
    public static final Sort INTEGER = new Sort(Integer.class, List.of());
    public static final Sort BOOLEAN = new Sort(Boolean.class, List.of(false, true));

    /** The number of a value of this type. */
    public int number(Object value) {
        return value instanceof Integer number ? number : constants.indexOf(value);
    }

    /** The values of this type whose numbers are in a range. */
    public Domain domain(int min, int max) {
        return new Domain(
                min,
                max,
                false,
                new Notation.Named(0, constants.stream().map(Sort::text).toList()));
    }

    public static String text(Object value) {
        return value instanceof Enum<?> constant ? constant.name() : value.toString();
    }

    /** The type with its article, for a message. */
    @Override
    public String toString() {
        if (type.isEnum()) {
            return "a value of " + type.getSimpleName();
        }
        return equals(INTEGER) ? "an integer" : "a boolean";
    }
}
