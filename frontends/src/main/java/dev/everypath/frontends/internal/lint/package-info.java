/** Says what a formula means and where it is likely to be mistaken, without searching a model. */
@NullMarked
package dev.everypath.frontends.internal.lint;

import org.jspecify.annotations.NullMarked;
