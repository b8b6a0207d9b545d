/** Values from logs, saved runs and real objects, and how they are held against those of a model. */
@NullMarked
package dev.everypath.frontends.internal.datum;

import org.jspecify.annotations.NullMarked;
