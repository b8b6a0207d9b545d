package dev.everypath.dsl.internal.lambda;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action. One without a parameter has the single argument {@link #NO_ARGUMENT}.
 *
 * @param number its position among the actions
 * @param fixed its arguments, unless {@code from} gives them
 */
record Rule(
        int number,
        String name,
        List<Object> fixed,
        @Nullable Function<Object, ? extends @Nullable Iterable<?>> from,
        BiPredicate<Object, Object> guard,
        BiFunction<Object, Object, ?> effect,
        Origin origin) {

    static final Object NO_ARGUMENT = new Object();

    /** A call as it would be written, such as {@code prepare(2)}. */
    String call(Object argument) {
        return NO_ARGUMENT.equals(argument) ? name : name + "(" + StateText.argument(argument) + ")";
    }

    String describe(Object argument) {
        return "the action '" + call(argument) + "'";
    }
}
