/** The tools that a server offers. */
@NullMarked
package dev.everypath.mcp.internal.tools;

import org.jspecify.annotations.NullMarked;
