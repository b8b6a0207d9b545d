package dev.everypath.mcp.internal.server;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.mcp.internal.framac.CTools;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Settings;
import dev.everypath.mcp.internal.tools.Tool;
import dev.everypath.mcp.internal.tools.ToolCall;
import dev.everypath.mcp.internal.tools.Workbench;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.json.schema.JsonSchemaValidator;
import io.modelcontextprotocol.server.McpAsyncServerExchange;
import io.modelcontextprotocol.server.McpServer;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolRequest;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import reactor.core.publisher.Mono;

/** Serves one client until it goes. Use an instance once. */
public final class Server {
    /** A script that writes its requests and closes the pipe still gets the answers that come quickly. */
    private static final long GRACE_MILLIS = 2000;

    private static final long MILLIS_TO_WIND_UP = 3000;
    private static final long MILLIS_BETWEEN_REPORTS = 500;
    /** A source at its limit must fit a message even if each of its characters is escaped. */
    private static final int ESCAPE_FACTOR = 2;

    private static final int BYTES_BESIDE_SOURCE = 1 << 20;

    private final Settings settings;
    private final Workbench bench;
    private final PrintWriter log;
    private final JacksonMcpJsonMapper mapper = new JacksonMcpJsonMapper(new ObjectMapper(Json.factory()));
    private final JsonSchemaValidator validator = new ShallowValidator();
    private final StdioTransport transport;

    /** Throws a {@link Rejection} if a folder in the settings cannot be used. */
    public Server(Settings settings, Writer out, PrintWriter log) {
        this.settings = settings;
        this.log = log;
        bench = new Workbench(settings);
        if (settings.framaC() != Settings.FramaC.OFF) {
            bench.add(new CTools(bench));
        }
        transport = new StdioTransport(mapper, out);
    }

    public void serve(InputStream in) {
        Schemas schemas = new Schemas(settings.isMcd(), settings.framaC() != Settings.FramaC.OFF);
        var server = McpServer.async(transport)
                .jsonMapper(mapper)
                .jsonSchemaValidator(validator)
                // The dispatcher does that, as the SDK sets no limit on the length of its complaint.
                .validateToolInputs(false)
                .serverInfo(settings.name(), Version.current())
                .instructions(schemas.instructions())
                .capabilities(
                        McpSchema.ServerCapabilities.builder().tools(false).build());
        for (Tool tool : bench.tools()) {
            McpSchema.Tool declared = schemas.of(tool.name());
            Dispatcher dispatcher = new Dispatcher(
                    tool, arguments -> validator.validate(declared.inputSchema(), arguments), settings, log);
            server.toolCall(declared, (exchange, request) -> answer(dispatcher, exchange, request));
        }
        server.build();
        say("serving MCP on standard input and output; sessions are in "
                + bench.sessions().base());
        start(
                "everypath-input",
                () -> transport.read(new Lines(in, ESCAPE_FACTOR * settings.maxInputBytes() + BYTES_BESIDE_SOURCE)));
        if (transport.gone().join()) {
            awaitQuiet(GRACE_MILLIS);
        }
        transport.cancelAll();
        awaitQuiet(MILLIS_TO_WIND_UP);
        try {
            if (settings.cleansUp()) {
                bench.sessions().delete();
            }
        } catch (IOException | UncheckedIOException e) {
            say("the sessions could not all be deleted: " + e);
        }
    }

    /** Makes {@link #serve} cancel every call and return. Any thread may call it. */
    public void stop() {
        transport.gone().complete(false);
    }

    private static Mono<CallToolResult> answer(
            Dispatcher dispatcher, McpAsyncServerExchange exchange, CallToolRequest request) {
        ObjectNode arguments =
                request.arguments() == null ? Json.object() : (ObjectNode) Json.tree(request.arguments());
        // Many clients send null for what they leave out.
        arguments.properties().removeIf(argument -> argument.getValue().isNull());
        ToolCall call = new ToolCall(
                arguments,
                (CompletableFuture<?>) exchange.transportContext().get(StdioTransport.CANCELLATION),
                progress(exchange, request));
        return Mono.fromFuture(CompletableFuture.supplyAsync(
                () -> dispatcher.answer(call), task -> start("everypath-" + request.name(), task)));
    }

    /** The figure is the time taken in seconds, as it must rise while the counts start again for each formula. */
    private static Consumer<String> progress(McpAsyncServerExchange exchange, CallToolRequest request) {
        Object token = request.progressToken();
        long began = System.nanoTime();
        AtomicLong due = new AtomicLong();
        return message -> {
            long millis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began);
            if (token != null && millis >= due.get()) {
                due.set(millis + MILLIS_BETWEEN_REPORTS);
                exchange.progressNotification(McpSchema.ProgressNotification.builder(token, millis / 1000.0)
                                .message(message)
                                .build())
                        .onErrorComplete()
                        .subscribe();
            }
        };
    }

    private void awaitQuiet(long millis) {
        transport.quiet().completeOnTimeout(null, millis, TimeUnit.MILLISECONDS).join();
    }

    private static void start(String name, Runnable task) {
        Thread thread = new Thread(null, task, name, Crew.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
    }

    private void say(String message) {
        log.print(settings.name() + ": " + Printable.line(message) + "\n");
        log.flush();
    }
}
