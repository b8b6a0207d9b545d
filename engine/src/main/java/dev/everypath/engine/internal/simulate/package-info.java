/** One walk through a model on the plain path, by chance or by named steps. It shows a run, and proves nothing. */
@NullMarked
package dev.everypath.engine.internal.simulate;

import org.jspecify.annotations.NullMarked;
