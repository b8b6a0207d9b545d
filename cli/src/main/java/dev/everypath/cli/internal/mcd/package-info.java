/** The command line of the checker mcd. */
@NullMarked
package dev.everypath.cli.internal.mcd;

import org.jspecify.annotations.NullMarked;
