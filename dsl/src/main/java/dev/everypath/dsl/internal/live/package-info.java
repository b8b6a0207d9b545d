/** Keeps the objects in one cursor's model equal to a packed state, and reads back what a step did to them. */
@NullMarked
package dev.everypath.dsl.internal.live;

import org.jspecify.annotations.NullMarked;
