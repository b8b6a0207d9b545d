/** Compiles and loads a user's Java model, for a tool that has no build around it. */
@NullMarked
package dev.everypath.processor.internal.load;

import org.jspecify.annotations.NullMarked;
