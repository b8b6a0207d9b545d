/** Reads logs, and decides whether they are runs of a model. */
@NullMarked
package dev.everypath.frontends.internal.log;

import org.jspecify.annotations.NullMarked;
