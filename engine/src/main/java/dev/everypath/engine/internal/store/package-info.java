/** Exact storage for packed states, in pages, so that no size is bound by the length of a Java array. */
@NullMarked
package dev.everypath.engine.internal.store;

import org.jspecify.annotations.NullMarked;
