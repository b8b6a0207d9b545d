/** The formulas that a model class declares. */
@NullMarked
package dev.everypath.dsl.internal.formula;

import org.jspecify.annotations.NullMarked;
