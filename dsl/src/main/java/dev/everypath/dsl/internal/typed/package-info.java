/** Formulas and expressions that Java code puts together, and what they mean in a model. */
@NullMarked
package dev.everypath.dsl.internal.typed;

import org.jspecify.annotations.NullMarked;
