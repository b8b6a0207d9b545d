package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One call of a tool: its arguments, its link to the client, and what the manifest is to say of it. */
public final class ToolCall {
    private final ObjectNode arguments;
    private final CompletableFuture<?> cancellation;
    private final Consumer<String> progress;
    private final ObjectNode parameters = Json.object();
    private final List<String> artifacts = new ArrayList<>();
    private @Nullable Session session;
    private String kind = "source";

    /** The future completes when the client no longer wants the answer. */
    public ToolCall(ObjectNode arguments, CompletableFuture<?> cancellation, Consumer<String> progress) {
        this.arguments = arguments;
        this.cancellation = cancellation;
        this.progress = progress;
    }

    public ObjectNode arguments() {
        return arguments;
    }

    /** A missing node if it was not given. */
    public JsonNode get(String argument) {
        return arguments.path(argument);
    }

    public boolean has(String argument) {
        return arguments.has(argument);
    }

    /** Empty if it was not given. */
    public String text(String argument) {
        return get(argument).asText();
    }

    public boolean wantsDetail() {
        return text("detail").equals("full");
    }

    /** Refuses the first of these arguments that was given. */
    public void refuse(String why, String... names) {
        for (String name : names) {
            if (has(name)) {
                throw new ToolError("'" + name + "' does not go with " + why);
            }
        }
    }

    public void progress(String message) {
        progress.accept(message);
    }

    public boolean isCancelled() {
        return cancellation.isDone();
    }

    public void stopIfCancelled() {
        if (isCancelled()) {
            throw new ToolError("the call was cancelled");
        }
    }

    /** Runs it at once if the call has been cancelled already. */
    public void onCancel(Runnable stop) {
        var unused = cancellation.thenRun(stop);
    }

    public Optional<Session> session() {
        return Optional.ofNullable(session);
    }

    public void enter(Session entered) {
        session = entered;
    }

    /** That of the model that is being read, for a rejection. */
    String kind() {
        return kind;
    }

    void reads(String modelKind) {
        kind = modelKind;
    }

    /** The settings that were in effect, for the manifest. */
    public ObjectNode parameters() {
        return parameters;
    }

    public List<String> artifacts() {
        return artifacts;
    }

    /** Writes a file of the session, and returns its absolute path. */
    public String store(String relative, String text) {
        Path file = session().orElseThrow().folder().write(relative, text);
        artifacts.add(relative);
        return file.toString();
    }

    /** A result that begins with the id of the session. */
    ObjectNode result() {
        ObjectNode result = Json.object();
        session().ifPresent(entered -> result.put("session_id", entered.id()));
        return result;
    }
}
