/** Wraps the state space of a Java model, so that a search sees one state of each class under {@code @Symmetric}. */
@NullMarked
package dev.everypath.dsl.internal.symmetry;

import org.jspecify.annotations.NullMarked;
