package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Variable;

/** Sees every value that the interpreter stores, also those that no stored state shows. */
public interface Observer {
    Observer NONE = new Observer() {};

    default void spawned(Owner process) {}

    default void stored(Owner owner, Variable variable, int value) {}
}
