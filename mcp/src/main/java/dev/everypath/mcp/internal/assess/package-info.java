/** Turns the report of a model's check into the findings of a receipt. */
@NullMarked
package dev.everypath.mcp.internal.assess;

import org.jspecify.annotations.NullMarked;
