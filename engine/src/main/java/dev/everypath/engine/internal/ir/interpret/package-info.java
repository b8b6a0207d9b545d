/** The interpreter: the plain path for the IR, and the definition of what a program means. */
@NullMarked
package dev.everypath.engine.internal.ir.interpret;

import org.jspecify.annotations.NullMarked;
