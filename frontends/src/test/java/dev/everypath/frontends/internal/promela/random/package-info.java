/** Writes random Promela models, to hold Everypath against SPIN. */
@NullMarked
package dev.everypath.frontends.internal.promela.random;

import org.jspecify.annotations.NullMarked;
