package dev.everypath.dsl.internal.structure;

import java.lang.reflect.Field;
import java.util.List;

/** The values that a parameter takes. */
public sealed interface Domain {

    /** The same values in every state, by their {@linkplain Scalars numbers}. */
    record Fixed(Class<?> type, Interval numbers) implements Domain {}

    /** Every array of this length whose cells have these values. */
    record Contents(Fixed cells, int length) implements Domain {}

    /** The elements that a field holds. */
    record OfField(Class<?> type, Field field) implements Domain {}

    /**
     * The elements that a method returns.
     *
     * @param arguments the positions of the earlier parameters that it takes
     */
    record OfMethod(Class<?> type, ModelMethod method, List<Integer> arguments) implements Domain {}
}
