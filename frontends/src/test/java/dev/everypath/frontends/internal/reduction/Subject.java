package dev.everypath.frontends.internal.reduction;

import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import java.util.List;

/**
 * A random model, with two conditions on it.
 *
 * @param text what a failure shows
 */
record Subject(Checkable model, Atom p, Atom q, String text) {
    List<Atom> atoms() {
        return List.of(p, q);
    }
}
