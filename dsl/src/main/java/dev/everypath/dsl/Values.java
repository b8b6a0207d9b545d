package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.process.Content;
import dev.everypath.dsl.internal.typed.Sort;
import dev.everypath.engine.internal.space.Rejection;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * What a variable, a field of a message or an action's parameter can hold. It is immutable, and iterates in order.
 *
 * @param <T> {@code Integer}, {@code Boolean} or an enum
 * @since 0.1
 */
@CheckReturnValue
public final class Values<T> implements Iterable<T> {
    private final Sort sort;
    private final int min;
    private final int max;
    private final IntFunction<T> withNumber;

    private Values(Sort sort, int min, int max, IntFunction<T> withNumber) {
        this.sort = sort;
        this.min = min;
        this.max = max;
        this.withNumber = withNumber;
    }

    /**
     * The integers from one up to the other, both included. In a variable, a wide range costs nothing.
     *
     * @throws dev.everypath.engine.InputException if there are none
     */
    public static Values<Integer> range(int min, int max) {
        if (min > max) {
            throw new Rejection("usage", null, "the range " + min + ".." + max + " is empty");
        }
        return new Values<>(Sort.INTEGER, min, max, Integer::valueOf);
    }

    /** False and true. */
    public static Values<Boolean> booleans() {
        return new Values<>(Sort.BOOLEAN, 0, 1, number -> number == 1);
    }

    /**
     * The constants of an enum.
     *
     * @throws dev.everypath.engine.InputException if there are none
     */
    public static <E extends Enum<E>> Values<E> of(Class<E> type) {
        List<E> constants = List.of(type.getEnumConstants());
        if (constants.isEmpty()) {
            throw new Rejection("usage", null, "the enum " + type.getSimpleName() + " has no constants");
        }
        return new Values<>(new Sort(type, constants), 0, constants.size() - 1, constants::get);
    }

    @Override
    public Iterator<T> iterator() {
        return IntStream.rangeClosed(min, max).mapToObj(withNumber).iterator();
    }

    @Override
    public String toString() {
        return sort.equals(Sort.INTEGER) ? min + ".." + max : sort.constants().toString();
    }

    Content content() {
        return new Content(sort, sort.domain(min, max));
    }
}
