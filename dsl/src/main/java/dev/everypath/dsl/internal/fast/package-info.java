/**
 * The fast path, and what generated code builds on.
 *
 * <p>A cursor keeps one model object, which mirrors a packed state. After each call of an action, only the cells that
 * the action can write are compared with the packed state, packed into the successor and put back.
 */
@NullMarked
package dev.everypath.dsl.internal.fast;

import org.jspecify.annotations.NullMarked;
