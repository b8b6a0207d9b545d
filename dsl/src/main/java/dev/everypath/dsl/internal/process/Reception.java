package dev.everypath.dsl.internal.process;

import dev.everypath.dsl.internal.typed.Operand;

/** What a receive does with one field of a message. */
public sealed interface Reception {
    /** Stores it into a variable. */
    record Stored(Operand variable) implements Reception {}

    /** Requires it to equal a Java value or an operand. */
    record Matched(Object value) implements Reception {}

    /** Does nothing. */
    enum Ignored implements Reception {
        ANY
    }
}
