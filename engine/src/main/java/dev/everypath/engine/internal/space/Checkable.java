package dev.everypath.engine.internal.space;

import java.util.List;

/** A model that has been read, before its properties are chosen. */
public interface Checkable {
    ModelInfo info();

    /** The model's own properties, in report order. */
    List<Goal> goals();

    /** Goals of kind {@link Goal.Kind#MAXIMUM} that a sweep reports as figures about the model, not as properties. */
    default List<Goal> measures() {
        return List.of();
    }

    /** What the reader noticed and accepted. */
    default List<String> warnings() {
        return List.of();
    }

    /** What the model is made of, for showing it. */
    default Definition definition() {
        return new ModelOutline(List.of(), List.of(), List.of());
    }

    /**
     * Reads a condition on this model's states.
     *
     * @param source what to call the text in an error, such as {@code --invariant}
     * @throws Rejection if it does not parse, or names something that the model lacks
     */
    Atom condition(String text, String source);

    /** The model's behaviour. Both of its paths know an atom by its position in {@code atoms}. */
    StateSpace stateSpace(List<Atom> atoms);
}
