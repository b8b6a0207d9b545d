package dev.everypath.engine.internal.space;

/**
 * The fast path: stands on one packed state and answers questions about it, without allocating.
 *
 * <p>Any method may throw {@link ModelFault}, and the two that produce states may throw {@link Outgrown}. After either,
 * the caller discards what that call added to the buffer, and loads a state before it asks again.
 */
public interface Cursor {
    /** Adds every initial state; repeats are allowed. */
    void initialStates(Successors out);

    /** Moves to a state. The caller leaves those words unchanged until the next load. */
    void load(long[] words, int offset);

    /** Adds one state for each move that has a target, and notes a failed assertion. The cursor stays where it is. */
    void successors(Successors out);

    /** As {@link #successors(Successors)}, and says who moved, as {@link Move#actors()} does. Only fairness asks. */
    default void successors(Successors out, Credits credits) {
        successors(out);
    }

    /** Adds every state of a model that lists them, the unreachable ones too. Other models add none. */
    default void listedStates(Successors out) {}

    long evaluate(int atom);

    /** Whether having no move here is a proper end, and not a deadlock. */
    boolean isValidEnd();

    /** Whether the state is outside the model's own bounds: it is then counted and checked, but not expanded. */
    boolean isCut();
}
