/**
 * Applies {@code @LostOnCrash}. The bytecode analysis does not read this package: it takes a call into it to write
 * anything, as it does for the JDK. So nothing here may run the user's code, or remember anything of a state.
 */
@NullMarked
package dev.everypath.dsl.internal.crash;

import org.jspecify.annotations.NullMarked;
