/** Reads {@code everypath-ir/1}, and holds what the readers of both IRs share. */
@NullMarked
package dev.everypath.frontends.internal.ir;

import org.jspecify.annotations.NullMarked;
