/** Immutable values: what counts as one, their order, and the one form in which each is stored. */
@NullMarked
package dev.everypath.dsl.internal.value;

import org.jspecify.annotations.NullMarked;
