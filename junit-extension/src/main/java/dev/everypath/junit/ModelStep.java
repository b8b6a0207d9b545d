package dev.everypath.junit;

import dev.everypath.junit.internal.drive.Leg;

/**
 * A step of the model, for a {@link ModelBasedTest} to carry out on the real object.
 *
 * @since 0.1
 */
public final class ModelStep {
    private final Leg leg;

    ModelStep(Leg leg) {
        this.leg = leg;
    }

    /** The name of the action, without its arguments. */
    public String action() {
        return leg.action();
    }

    /**
     * One of the arguments, from 0.
     *
     * @throws IllegalArgumentException if there is no such argument, or it has another type
     */
    public <A> A argument(int position, Class<A> type) {
        @SuppressWarnings("unchecked") // Class.cast would refuse int.class.
        A argument = (A) leg.argument(position, type);
        return argument;
    }

    /**
     * The model as it was before the step: an instance of an annotated class, or a state of a transition system.
     *
     * @throws IllegalArgumentException if the model is not of this type
     */
    public <M> M before(Class<M> type) {
        return Leg.model(leg.before(), type);
    }

    /** As {@link #before}, but after the step. It tells what the real call should return. */
    public <M> M after(Class<M> type) {
        return Leg.model(leg.after(), type);
    }

    /** As a run prints it, such as {@code lend(2)}. */
    @Override
    public String toString() {
        return (leg.label().process() + " " + leg.label().command()).strip();
    }
}
