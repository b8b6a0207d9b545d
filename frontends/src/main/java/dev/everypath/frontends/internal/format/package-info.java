/** The model formats, and how a file's format is chosen. */
@NullMarked
package dev.everypath.frontends.internal.format;

import org.jspecify.annotations.NullMarked;
