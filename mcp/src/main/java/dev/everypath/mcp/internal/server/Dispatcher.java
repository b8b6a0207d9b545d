package dev.everypath.mcp.internal.server;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.LimitedText;
import dev.everypath.mcp.internal.session.Sessions;
import dev.everypath.mcp.internal.session.Settings;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Tool;
import dev.everypath.mcp.internal.tools.ToolCall;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator.ValidationResponse;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Answers one call, notes it in its session's manifest, and turns every failure into an error for the client. */
record Dispatcher(Tool tool, Function<ObjectNode, ValidationResponse> validation, Settings settings, PrintWriter log) {
    private static final int LONGEST_ERROR = 2500;

    CallToolResult answer(ToolCall call) {
        Instant started = Instant.now();
        String error;
        try {
            Abridger.Reply reply = reply(call);
            record(call, started, null);
            return CallToolResult.builder()
                    .structuredContent(Json.map(reply.structured()))
                    .addTextContent(reply.text())
                    .isError(false)
                    .build();
        } catch (ToolError refusal) {
            error = String.valueOf(refusal.getMessage());
        } catch (Rejection rejection) {
            error = (rejection.kind().equals("usage") ? "" : "rejected input (" + rejection.kind() + "): ")
                    + rejection.getMessage();
        } catch (OutOfMemoryError full) {
            error = "internal error in " + tool.name()
                    + ": the server's heap is full; a person can raise it, as in EVERYPATH_JAVA_OPTS=-Xmx16g";
        } catch (RuntimeException | Error defect) {
            defect.printStackTrace(log);
            log.flush();
            error = "internal error in " + tool.name() + ": " + defect;
        }
        error = Abridger.shorten(error, LONGEST_ERROR);
        try {
            record(call, started, error);
        } catch (ToolError | Rejection unwritable) {
            log.print("everypath: " + Printable.line(String.valueOf(unwritable.getMessage())) + "\n");
            log.flush();
        }
        return CallToolResult.builder().addTextContent(error).isError(true).build();
    }

    private Abridger.Reply reply(ToolCall call) {
        ValidationResponse arguments = validation.apply(call.arguments());
        if (!arguments.valid()) {
            throw new ToolError("the arguments do not fit the schema of " + tool.name() + ": "
                    + String.valueOf(arguments.errorMessage()).replaceFirst("^.*?validation errors: ", ""));
        }
        ObjectNode result = tool.handler().apply(call);
        if (!call.wantsDetail() && !(settings.isMcd() && result.has("ir"))) {
            return Abridger.fit(result);
        }
        return new Abridger.Reply(
                result, LimitedText.require("the result", settings.maxOutputBytes(), Json.compact(result)));
    }

    private void record(ToolCall call, Instant started, @Nullable String error) {
        ObjectNode entry = Json.object()
                .put("tool", tool.name())
                .put("started", Sessions.time(started))
                .put("duration_ms", Duration.between(started, Instant.now()).toMillis())
                .put("outcome", error == null ? "ok" : "error");
        if (error != null) {
            entry.put("error", error);
        }
        if (!call.parameters().isEmpty()) {
            entry.set("params", call.parameters());
        }
        entry.set("artifacts", Json.tree(call.artifacts()));
        call.session().ifPresent(session -> session.record(entry));
    }
}
