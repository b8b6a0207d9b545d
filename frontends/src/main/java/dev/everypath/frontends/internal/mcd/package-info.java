/** The inputs, defaults and documents of the checker mcd, for the command and the server that stand in for it. */
@NullMarked
package dev.everypath.frontends.internal.mcd;

import org.jspecify.annotations.NullMarked;
