/** The one grammar for LTL and CTL. Its atoms are the model's own conditions, which only the model can read. */
@NullMarked
package dev.everypath.frontends.internal.formula;

import org.jspecify.annotations.NullMarked;
