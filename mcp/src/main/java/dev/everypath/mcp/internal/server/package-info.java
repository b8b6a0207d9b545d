/** Speaks MCP over standard input and output. */
@NullMarked
package dev.everypath.mcp.internal.server;

import org.jspecify.annotations.NullMarked;
