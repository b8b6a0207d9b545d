/**
 * From a parse tree to the IR, with SPIN's meaning.
 *
 * <p>It takes two passes, because a process may start, or look into, one that is written further down. The first
 * declares everything and builds each process's control flow; the second lowers the statements on it.
 */
@NullMarked
package dev.everypath.frontends.internal.promela.lower;

import org.jspecify.annotations.NullMarked;
