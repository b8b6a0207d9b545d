/** Decides LTL and CTL goals, one after another, on one shared graph. */
@NullMarked
package dev.everypath.engine.internal.temporal;

import org.jspecify.annotations.NullMarked;
