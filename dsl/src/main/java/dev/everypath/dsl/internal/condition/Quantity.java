package dev.everypath.dsl.internal.condition;

import dev.everypath.engine.internal.space.Atom;

/** An atom of a Java model. */
@FunctionalInterface
public interface Quantity extends Atom {

    long in(StateView state);

    /** The condition method at this position, which has no parameters. */
    static Quantity ofCondition(int condition) {
        return state -> state.test(condition) ? 1 : 0;
    }
}
