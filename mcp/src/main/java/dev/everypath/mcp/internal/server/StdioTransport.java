package dev.everypath.mcp.internal.server;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import io.modelcontextprotocol.common.McpTransportContext;
import io.modelcontextprotocol.json.McpJsonMapper;
import io.modelcontextprotocol.json.TypeRef;
import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCMessage;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCNotification;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCRequest;
import io.modelcontextprotocol.spec.McpSchema.JSONRPCResponse;
import io.modelcontextprotocol.spec.McpServerSession;
import io.modelcontextprotocol.spec.McpServerTransport;
import io.modelcontextprotocol.spec.McpServerTransportProvider;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One client, one message on each line. Unlike the SDK's own, it tells a call when it is cancelled or the client has
 * gone, and outlives a line that is malformed or too long.
 */
final class StdioTransport implements McpServerTransportProvider {
    /** Under this key a handler finds the future that completes when its call is cancelled. */
    static final String CANCELLATION = "cancellation";

    private static final int MOST_PENDING = 256;
    private static final Pattern FIRST_ID =
            Pattern.compile("^\\s*\\{[^{]*?\"id\"\\s*:\\s*(-?[0-9]{1,18}|\"[^\"\\\\]*\")");
    private static final Pattern LAST_ID = Pattern.compile("\"id\"\\s*:\\s*(-?[0-9]{1,18}|\"[^\"\\\\]*\")[^{}]*}\\s*$");

    private final McpJsonMapper mapper;
    private final Writer out;
    private final Map<String, Pending> pending = new ConcurrentHashMap<>();
    private final CompletableFuture<Boolean> gone = new CompletableFuture<>();
    private volatile @Nullable McpServerSession session;
    private boolean isGreeted;
    private boolean isInitialized;

    private record Pending(CompletableFuture<Boolean> cancellation, CompletableFuture<Boolean> answered) {}

    StdioTransport(McpJsonMapper mapper, Writer out) {
        this.mapper = mapper;
        this.out = out;
    }

    /** Completes when there is no more input, or no way to answer. */
    CompletableFuture<Boolean> gone() {
        return gone;
    }

    /** Blocks until the input ends. */
    void read(Lines lines) {
        try {
            for (Lines.Line line = lines.next(); line != null; line = lines.next()) {
                if (!line.isWhole()) {
                    refuse(
                            idIn(line.text()),
                            McpSchema.ErrorCodes.INVALID_REQUEST,
                            "the message is over " + Wording.count(lines.mostBytes(), "byte")
                                    + ", and was not read; see the server's --max-input-bytes");
                } else if (!line.text().isBlank()) {
                    receive(line.text());
                }
            }
        } catch (IOException broken) {
            gone.complete(false);
        } finally {
            gone.complete(true);
        }
    }

    /** Completes when each request so far has been answered. */
    CompletableFuture<Void> quiet() {
        return CompletableFuture.allOf(
                pending.values().stream().map(Pending::answered).toArray(CompletableFuture[]::new));
    }

    void cancelAll() {
        pending.values().forEach(request -> request.cancellation().complete(true));
    }

    @Override
    public void setSessionFactory(McpServerSession.Factory factory) {
        session = factory.create(new Link());
    }

    @Override
    public Mono<Void> notifyClients(String method, Object params) {
        return Objects.requireNonNull(session).sendNotification(method, params);
    }

    @Override
    public Mono<Void> closeGracefully() {
        return Mono.empty();
    }

    private void receive(String line) {
        JSONRPCMessage message;
        try {
            message = McpSchema.deserializeJsonRpcMessage(mapper, line);
        } catch (IOException | RuntimeException malformed) {
            refuse(
                    idIn(line),
                    malformed instanceof JsonProcessingException
                            ? McpSchema.ErrorCodes.PARSE_ERROR
                            : McpSchema.ErrorCodes.INVALID_REQUEST,
                    "this line is no JSON-RPC message, or is nested too deeply");
            return;
        }
        if (message instanceof JSONRPCRequest request) {
            admit(request);
        } else if (message instanceof JSONRPCNotification note && note.method().equals("notifications/cancelled")) {
            Pending request =
                    note.params() instanceof Map<?, ?> params ? pending.get(key(params.get("requestId"))) : null;
            if (request != null) {
                request.cancellation().complete(true);
            }
        } else {
            Objects.requireNonNull(session).handle(message).onErrorComplete().subscribe();
        }
    }

    /** The SDK holds every request back, for ever if need be, until it hears that the client is initialized. */
    private void admit(JSONRPCRequest request) {
        if (request.method().equals(McpSchema.METHOD_INITIALIZE)) {
            isGreeted = true;
            begin(request);
        } else if (isGreeted) {
            if (!isInitialized) {
                isInitialized = true;
                Objects.requireNonNull(session)
                        .handle(new JSONRPCNotification(McpSchema.METHOD_NOTIFICATION_INITIALIZED))
                        .onErrorComplete()
                        .subscribe();
            }
            begin(request);
        } else if (request.method().equals(McpSchema.METHOD_PING)) {
            send("{\"jsonrpc\":\"2.0\",\"id\":" + key(request.id()) + ",\"result\":{}}");
        } else {
            refuse(key(request.id()), McpSchema.ErrorCodes.INVALID_REQUEST, "send 'initialize' first");
        }
    }

    private void begin(JSONRPCRequest request) {
        Pending entry = new Pending(new CompletableFuture<>(), new CompletableFuture<>());
        String key = key(request.id());
        if (pending.size() >= MOST_PENDING || pending.putIfAbsent(key, entry) != null) {
            refuse(
                    key,
                    McpSchema.ErrorCodes.INVALID_REQUEST,
                    pending.containsKey(key)
                            ? "a request with this id is still open"
                            : MOST_PENDING + " requests are open; wait for an answer");
            return;
        }
        Objects.requireNonNull(session)
                .handle(request)
                .contextWrite(context -> context.put(
                        McpTransportContext.KEY,
                        McpTransportContext.create(Map.of(CANCELLATION, entry.cancellation()))))
                .doOnError(failure -> refuse(key, McpSchema.ErrorCodes.INTERNAL_ERROR, "internal: " + failure))
                .onErrorComplete()
                .doFinally(signal -> {
                    pending.remove(key, entry);
                    entry.answered().complete(true);
                })
                .subscribe();
    }

    /** An id as JSON. */
    private static String key(@Nullable Object id) {
        return id == null ? "null" : Json.compact(Json.tree(id));
    }

    /** Clients put the id before the parameters or after them. */
    private static String idIn(String line) {
        String ends = Lines.ends(line);
        return Stream.of(FIRST_ID.matcher(ends), LAST_ID.matcher(ends))
                .filter(Matcher::find)
                .map(id -> id.group(1))
                .findFirst()
                .orElse("null");
    }

    private void refuse(String id, int code, String message) {
        send("{\"jsonrpc\":\"2.0\",\"id\":" + id + ",\"error\":"
                + Json.compact(Json.object().put("code", code).put("message", message)) + "}");
    }

    private synchronized void send(String line) {
        try {
            out.write(line + "\n");
            out.flush();
            if (out instanceof PrintWriter quiet && quiet.checkError()) {
                gone.complete(false);
            }
        } catch (IOException broken) {
            gone.complete(false);
        }
    }

    private final class Link implements McpServerTransport {
        /** A client that has cancelled a request expects no answer. */
        @Override
        public Mono<Void> sendMessage(JSONRPCMessage message) {
            return Mono.fromCallable(() -> {
                        Pending request =
                                message instanceof JSONRPCResponse response ? pending.get(key(response.id())) : null;
                        if (request == null || !request.cancellation().isDone()) {
                            send(mapper.writeValueAsString(message));
                        }
                        return true;
                    })
                    .then();
        }

        @Override
        public <T> T unmarshalFrom(Object data, TypeRef<T> type) {
            return mapper.convertValue(data, type);
        }

        @Override
        public Mono<Void> closeGracefully() {
            return Mono.empty();
        }
    }
}
