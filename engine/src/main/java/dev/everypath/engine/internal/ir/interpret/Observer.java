package dev.everypath.engine.internal.ir.interpret;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Variable;

/** Sees what the interpreter does on the way to a move, such as values that no stored state shows. */
public interface Observer {
    Observer NONE = new Observer() {};

    default void spawned(Owner process) {}

    default void stored(Owner owner, Variable variable, int value) {}

    /** Whether or not a reduction goes on to use the move. A send in a rendezvous fires once for each receiver. */
    default void fired(Edge edge) {}

    /** Whether each step should note what it does with messages, which no search needs. */
    default boolean wantsTraffic() {
        return false;
    }

    /** A process has several moves from one state, and at least one of them opens an atomic sequence. */
    default void sawAtomicChoice() {}
}
