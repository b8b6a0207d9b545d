package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.space.Atom;

/** A condition that has no parts. */
public sealed interface Leaf {
    String text();

    /** A condition in the words of whichever model is checked. */
    record Written(String text) implements Leaf {}

    /** A condition that one model has made. */
    record Made(String text, Home home, Atom atom) implements Leaf {}
}
