/** Automata whose propositions have names: made from a formula's text, and written as HOA, never claims and DOT. */
@NullMarked
package dev.everypath.frontends.internal.automaton;

import org.jspecify.annotations.NullMarked;
