/** Temporal formulas and automata over numbered propositions. Nothing here knows of a model. */
@NullMarked
package dev.everypath.engine.internal.logic;

import org.jspecify.annotations.NullMarked;
