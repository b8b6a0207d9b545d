/**
 * What a search of an IR program can leave out: values that are never read again, and orders of steps that make no
 * difference. The analyses are here, with their meaning on the plain path; {@code ir.compile} has the fast path.
 */
@NullMarked
package dev.everypath.engine.internal.ir.reduce;

import org.jspecify.annotations.NullMarked;
