/** Who takes a step of a Java model, as fairness sees it. */
@NullMarked
package dev.everypath.dsl.internal.fairness;

import org.jspecify.annotations.NullMarked;
