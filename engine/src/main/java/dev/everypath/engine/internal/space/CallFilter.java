package dev.everypath.engine.internal.space;

/** Says which actions of a Java model are worth running. */
public interface CallFilter {
    CallFilter ALL = action -> true;

    boolean admitsAction(String action);

    /** Asked only about the calls of an action that is admitted. */
    default boolean admits(Call call) {
        return true;
    }
}
