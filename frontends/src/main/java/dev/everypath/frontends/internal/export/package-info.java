/** Verdicts and runs in the formats of other tools. */
@NullMarked
package dev.everypath.frontends.internal.export;

import org.jspecify.annotations.NullMarked;
