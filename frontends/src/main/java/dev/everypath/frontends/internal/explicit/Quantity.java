package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.space.Atom;
import java.util.BitSet;
import java.util.List;

/** The kind of atom that a {@link NumberedModel} has. */
@FunctionalInterface
public interface Quantity extends Atom {
    /** May throw {@link ModelFault}. */
    long in(long state);

    /** What its reader noticed and accepted. */
    default List<String> warnings() {
        return List.of();
    }

    static Quantity memberOf(BitSet states) {
        return state -> states.get((int) state) ? 1 : 0;
    }
}
