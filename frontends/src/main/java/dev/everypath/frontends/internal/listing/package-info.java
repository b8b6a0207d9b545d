/** Writes what a model is made of, for people and as JSON: its IR or, for a Java model, its outline. */
@NullMarked
package dev.everypath.frontends.internal.listing;

import org.jspecify.annotations.NullMarked;
