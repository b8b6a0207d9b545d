/** The state space of immutable values and the lambdas that step between them. */
@NullMarked
package dev.everypath.dsl.internal.lambda;

import org.jspecify.annotations.NullMarked;
