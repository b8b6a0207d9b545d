/** Evidence for C code with ACSL contracts. Frama-C parses and proves; this package says what its answers are worth. */
@NullMarked
package dev.everypath.mcp.internal.framac;

import org.jspecify.annotations.NullMarked;
