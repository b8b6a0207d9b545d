package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** Tools that a person can add to a server. */
public interface Extension {
    List<Tool> tools();

    /** Adds to the result of {@code self_check}, and clears its {@code ok} if something is amiss. */
    void describe(ToolCall call, ObjectNode result);
}
