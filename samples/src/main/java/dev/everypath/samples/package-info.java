/** Models that teach. Start with {@link dev.everypath.samples.DieHard}, then {@link dev.everypath.samples.Peterson}. */
@NullMarked
package dev.everypath.samples;

import org.jspecify.annotations.NullMarked;
