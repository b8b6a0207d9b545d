package dev.everypath.dsl.internal.condition;

/** One state, as a {@link Quantity} reads it. Variables and conditions are known by their positions in the model. */
public interface StateView {

    /** The {@linkplain Scalars number} of the value of a variable that is a primitive or an enum. */
    long scalar(int variable);

    /** The array of primitives or enums that a variable holds; for reading only. */
    Object array(int variable);

    /** A model object in this state, for the variables that have a shape; for reading only. */
    Object model();

    /** Sets aside the number of an argument for the next {@link #test}. */
    void push(long argument);

    /** Calls a condition method with as many of the last arguments pushed as it takes. */
    boolean test(int condition);

    /** Whether each step from here keeps a step invariant. A state outside the model's bounds has no steps. */
    boolean testEveryStep(int condition);
}
