/** Checks a model class, reporting each mistake on the element that has it, and describes a valid one. */
@NullMarked
package dev.everypath.processor.internal.read;

import org.jspecify.annotations.NullMarked;
