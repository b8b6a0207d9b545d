/** Finds fair, accepting runs in the product of the state graph and an automaton. */
@NullMarked
package dev.everypath.engine.internal.temporal.cycles;

import org.jspecify.annotations.NullMarked;
