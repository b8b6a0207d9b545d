/** JSON as trees, for replies and for stored records. */
@NullMarked
package dev.everypath.mcp.internal.json;

import org.jspecify.annotations.NullMarked;
