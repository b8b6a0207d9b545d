/** Reading users' files: one place for size limits, encodings and errors that point at a line. */
@NullMarked
package dev.everypath.frontends.internal.source;

import org.jspecify.annotations.NullMarked;
