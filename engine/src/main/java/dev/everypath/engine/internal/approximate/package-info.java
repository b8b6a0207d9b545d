/** Searches for graphs that do not fit. They keep hashes of states, so they find violations and prove nothing. */
@NullMarked
package dev.everypath.engine.internal.approximate;

import org.jspecify.annotations.NullMarked;
