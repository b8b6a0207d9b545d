/** Runs that are kept in files, and taken again on a model that may have changed. */
@NullMarked
package dev.everypath.frontends.internal.saved;

import org.jspecify.annotations.NullMarked;
