package dev.everypath.engine.internal.space;

import java.util.List;

/**
 * The declarations of a model whose steps are code that we cannot show.
 *
 * @param initials the ways to choose an initial state, if it has several
 */
public record ModelOutline(List<Slot> variables, List<Operation> initials, List<Operation> actions)
        implements Definition {
    /**
     * A state variable or a parameter.
     *
     * @param type with the lengths of an array, as in {@code int[3]}
     * @param values what it, or each of its cells, may hold; empty if that is any value of its type
     */
    public record Slot(String name, String type, String values) {}

    /** A method that makes or changes a state. */
    public record Operation(String name, List<Slot> parameters, Origin origin) {}
}
