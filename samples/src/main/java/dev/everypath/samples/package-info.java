/**
 * Models that teach. Start with {@link dev.everypath.samples.DieHard}, then {@link dev.everypath.samples.Peterson}.
 * They are for reading and copying, and may change in any version.
 */
@NullMarked
package dev.everypath.samples;

import org.jspecify.annotations.NullMarked;
