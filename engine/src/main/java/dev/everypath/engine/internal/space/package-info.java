/**
 * The narrow waist: all that a search knows about a model.
 *
 * <p>Each model has two paths. The plain one ({@link dev.everypath.engine.internal.space.PlainState}) is slow, simple
 * and the definition. The fast one ({@link dev.everypath.engine.internal.space.Cursor}) works on packed words. A
 * search runs on the fast path, audits it against the plain one, and shows only what the plain one confirms.
 */
@NullMarked
package dev.everypath.engine.internal.space;

import org.jspecify.annotations.NullMarked;
