/** The {@code everypath} command. Its interface is the command line: no class here is public API. */
@NullMarked
package dev.everypath.cli.internal;

import org.jspecify.annotations.NullMarked;
