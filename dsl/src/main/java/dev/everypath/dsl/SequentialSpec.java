package dev.everypath.dsl;

/**
 * What an object does when it is used by one client at a time, for {@link History#isLinearizable}. The methods change
 * nothing, and states and results are compared with {@code equals}.
 *
 * @param <S> the object's state, as a value: a record, a number or an immutable collection, for example
 * @param <O> an operation with its arguments
 * @param <R> a result
 * @since 0.1
 */
public interface SequentialSpec<S, O, R> {
    /** The state before any operation. */
    S initial();

    /** What an operation returns in a state. */
    R result(S state, O operation);

    /** The state that it leaves behind. */
    S next(S state, O operation);
}
