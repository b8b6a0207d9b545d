/** What a model class declares, and what its constructor built: the facts that the plain and the fast path share. */
@NullMarked
package dev.everypath.dsl.internal.structure;

import org.jspecify.annotations.NullMarked;
