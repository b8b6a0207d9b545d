/** Reads {@code mcd-ir/1}, the IR of the checker mcd, and writes it for the models that it can express. */
@NullMarked
package dev.everypath.frontends.internal.mcdir;

import org.jspecify.annotations.NullMarked;
