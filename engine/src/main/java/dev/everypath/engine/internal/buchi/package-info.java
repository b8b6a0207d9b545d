/** Intersection and emptiness of state-based Büchi automata that are given whole. Checks of models do not come here. */
@NullMarked
package dev.everypath.engine.internal.buchi;

import org.jspecify.annotations.NullMarked;
