/** How large a model is, judged from a short breadth-first search that decides nothing. */
@NullMarked
package dev.everypath.engine.internal.estimate;

import org.jspecify.annotations.NullMarked;
