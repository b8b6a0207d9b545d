/**
 * The fast path for the IR: a bit layout for states, and bytecode that works on it directly.
 *
 * <p>Both are specialised to what has been seen so far: which processes exist under which pids, and how large values
 * get. Compiled code handles only the ordinary case. At anything else it bails out, and the interpreter says whether
 * the model failed or the layout must grow.
 */
@NullMarked
package dev.everypath.engine.internal.ir.compile;

import org.jspecify.annotations.NullMarked;
