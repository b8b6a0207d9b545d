package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.function.Function;

/**
 * One tool. Its description and its schemas are in the server's resources, under its name.
 *
 * @param handler throws a {@link ToolError} or a {@link Rejection} to refuse the call
 */
public record Tool(String name, Function<ToolCall, ObjectNode> handler) {}
