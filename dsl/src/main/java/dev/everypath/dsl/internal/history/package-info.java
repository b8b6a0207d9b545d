/** The entries of a history, and the search for an order of them that a sequential specification explains. */
@NullMarked
package dev.everypath.dsl.internal.history;

import org.jspecify.annotations.NullMarked;
