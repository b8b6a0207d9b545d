/** Promela, the language of SPIN, without its embedded C. */
@NullMarked
package dev.everypath.frontends.internal.promela;

import org.jspecify.annotations.NullMarked;
