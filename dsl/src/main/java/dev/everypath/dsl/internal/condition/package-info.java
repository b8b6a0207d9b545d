/** Conditions that users write as text, such as {@code rm[0] != ABORTED}, resolved against a Java model. */
@NullMarked
package dev.everypath.dsl.internal.condition;

import org.jspecify.annotations.NullMarked;
