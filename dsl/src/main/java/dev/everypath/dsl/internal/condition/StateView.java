package dev.everypath.dsl.internal.condition;

/** One state, as a {@link Quantity} reads it. Variables and conditions are known by their positions in the model. */
public interface StateView {

    /** The {@linkplain Scalars number} of the value of a variable that is not an array. */
    long scalar(int variable);

    /** The array that a variable holds; for reading only. */
    Object array(int variable);

    /** Sets aside the number of an argument for the next {@link #test}. */
    void push(long argument);

    /** Calls a condition method with as many of the last arguments pushed as it takes. */
    boolean test(int condition);
}
