/** The annotation processor, which generates the fast path of each {@code @Model} class. */
@NullMarked
package dev.everypath.processor;

import org.jspecify.annotations.NullMarked;
