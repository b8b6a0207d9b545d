/** Runs the searches of one check, and makes its report. */
@NullMarked
package dev.everypath.engine.internal.check;

import org.jspecify.annotations.NullMarked;
