/** Renders the source of a model's generated class. Only what depends on the model is generated. */
@NullMarked
package dev.everypath.processor.internal.write;

import org.jspecify.annotations.NullMarked;
