package dev.everypath.engine.internal.space;

import java.util.List;
import java.util.Optional;

/** A model that has been read, before its properties are chosen. */
public interface Checkable {
    ModelInfo info();

    /** The model's own properties, in report order. */
    List<Goal> goals();

    /** Goals of kind {@link Goal.Kind#MAXIMUM} that a sweep reports as figures about the model, not as properties. */
    default List<Goal> measures() {
        return List.of();
    }

    default Conventions conventions() {
        return Conventions.USUAL;
    }

    /** The goal that no cycle is without progress, for a model that has a notion of progress. */
    default Optional<Goal> progress() {
        return Optional.empty();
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

    /** What can stand in for that behaviour in one search; empty if the model has no reduction for such a search. */
    default Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return Optional.empty();
    }

    /** The same model with all of its reductions, for one that code has built and that offers them only when asked. */
    default Checkable reducible() {
        return this;
    }
}
