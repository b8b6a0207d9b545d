/** The common language of conditions on a state. Each kind of model gives the names their meaning. */
@NullMarked
package dev.everypath.frontends.internal.expression;

import org.jspecify.annotations.NullMarked;
