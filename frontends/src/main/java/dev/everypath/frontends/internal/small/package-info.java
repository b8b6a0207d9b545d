/** The small formats, TS, MINI, .gts, .buchi and .kripke, with their formula dialects. */
@NullMarked
package dev.everypath.frontends.internal.small;

import org.jspecify.annotations.NullMarked;
