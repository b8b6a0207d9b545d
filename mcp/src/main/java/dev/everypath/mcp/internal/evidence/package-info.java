/** Receipts, conclusions, profiles and coverage: what has been shown, about which sources, and what is missing. */
@NullMarked
package dev.everypath.mcp.internal.evidence;

import org.jspecify.annotations.NullMarked;
