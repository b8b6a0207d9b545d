/** What a server may read and write, and what it remembers between calls. */
@NullMarked
package dev.everypath.mcp.internal.session;

import org.jspecify.annotations.NullMarked;
