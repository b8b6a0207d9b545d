package dev.everypath.dsl.internal.typed;

import dev.everypath.engine.internal.space.Atom;

/** An atom that Java code decides, given the model's own form of a state. */
@FunctionalInterface
public interface StateTest extends Atom {
    boolean holdsIn(Object state);
}
