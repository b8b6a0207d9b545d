package dev.everypath.dsl.internal.lambda;

import dev.everypath.engine.internal.space.Call;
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

    Call call(Object argument) {
        return new Call(
                name,
                NO_ARGUMENT.equals(argument)
                        ? List.of()
                        : List.of(new Call.Argument("", StateText.argument(argument), argument)));
    }

    String describe(Object argument) {
        return "the action '" + call(argument).text() + "'";
    }
}
