package dev.everypath.mcp.internal.session;

/** A call that cannot be answered as it was made. The client gets the message as an error, and the server goes on. */
public final class ToolError extends RuntimeException {
    public ToolError(String message) {
        super(message, null, false, false);
    }
}
