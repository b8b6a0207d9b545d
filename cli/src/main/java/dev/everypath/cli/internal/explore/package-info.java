/** The server behind {@code everypath explore}: a run that a person steers, and a check that they watch. */
@NullMarked
package dev.everypath.cli.internal.explore;

import org.jspecify.annotations.NullMarked;
