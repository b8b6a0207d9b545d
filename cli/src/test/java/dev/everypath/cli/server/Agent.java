package dev.everypath.cli.server;

import static com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_SINGLE_QUOTES;
import static com.fasterxml.jackson.core.json.JsonReadFeature.ALLOW_UNQUOTED_FIELD_NAMES;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.cli.internal.Main;
import dev.everypath.mcp.internal.json.Json;
import io.modelcontextprotocol.client.McpClient;
import io.modelcontextprotocol.client.McpSyncClient;
import io.modelcontextprotocol.client.transport.ServerParameters;
import io.modelcontextprotocol.client.transport.StdioClientTransport;
import io.modelcontextprotocol.json.jackson2.JacksonMcpJsonMapper;
import io.modelcontextprotocol.spec.McpSchema;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.stream.Stream;

/** The SDK's client, with a server in a process of its own. Arguments are JSON with bare keys and single quotes. */
final class Agent implements AutoCloseable {
    static final ObjectMapper JSON = JsonMapper.builder()
            .enable(ALLOW_SINGLE_QUOTES, ALLOW_UNQUOTED_FIELD_NAMES)
            .build();

    final BlockingQueue<McpSchema.ProgressNotification> progress = new LinkedBlockingQueue<>();
    final Set<String> toolsCalled = ConcurrentHashMap.newKeySet();
    final McpSyncClient client;
    private final StdioClientTransport transport;

    Agent(Object... arguments) {
        List<String> command = command(arguments);
        transport = new StdioClientTransport(
                ServerParameters.builder(command.get(0))
                        .args(command.subList(1, command.size()))
                        .build(),
                new JacksonMcpJsonMapper(new ObjectMapper()));
        client = McpClient.sync(transport)
                .initializationTimeout(Duration.ofMinutes(2))
                .requestTimeout(Duration.ofMinutes(3))
                .enableCallToolSchemaCaching(true)
                .progressConsumer(progress::add)
                .build();
        client.initialize();
        client.listTools();
    }

    /** From the jars if Maven has packaged them, and else from the classes. */
    static List<String> command(Object... arguments) {
        String classPath = System.getProperty("everypath.packaged", System.getProperty("java.class.path"));
        return Stream.concat(
                        Stream.of(
                                Path.of(System.getProperty("java.home"), "bin", "java"),
                                "-XX:TieredStopAtLevel=1",
                                "-XX:+UseSerialGC",
                                "-Xmx1g",
                                "-cp",
                                classPath,
                                Main.class.getName()),
                        Stream.of(arguments))
                .map(String::valueOf)
                .toList();
    }

    /** Each {@code ?} stands for the next value. */
    static ObjectNode json(String template, Object... values) {
        String[] parts = template.split("\\?", -1);
        StringBuilder text = new StringBuilder(parts[0]);
        for (int i = 1; i < parts.length; i++) {
            text.append(JSON.<JsonNode>valueToTree(
                            values[i - 1] instanceof Path path ? path.toString() : values[i - 1]))
                    .append(parts[i]);
        }
        try {
            return (ObjectNode) JSON.readTree("{" + text + "}");
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(e);
        }
    }

    /** The result of a call that must not be an error. It is also held to the size of a reply. */
    JsonNode call(String tool, String arguments, Object... values) {
        McpSchema.CallToolResult result = raw(tool, arguments, values);
        assertThat(result.isError()).as("%s", result.content()).isFalse();
        JsonNode structured = JSON.valueToTree(result.structuredContent());
        if (!arguments.contains("detail") && !structured.has("ir")) {
            assertThat(JSON.valueToTree(result).toString().getBytes(UTF_8)).hasSizeLessThan(16_000);
        }
        return structured;
    }

    /** The message of a call that must be an error. */
    String refusal(String tool, String arguments, Object... values) {
        McpSchema.CallToolResult result = raw(tool, arguments, values);
        assertThat(result.isError()).as("%s", result.structuredContent()).isTrue();
        return ((McpSchema.TextContent) result.content().get(0)).text();
    }

    /** The client has no method to cancel, so this sends a message under an id of the test's choice. */
    void send(McpSchema.JSONRPCMessage message) {
        transport.sendMessage(message).block();
    }

    private McpSchema.CallToolResult raw(String tool, String arguments, Object... values) {
        toolsCalled.add(tool);
        return client.callTool(McpSchema.CallToolRequest.builder(tool)
                .arguments(Json.map(json(arguments, values)))
                .build());
    }

    @Override
    public void close() {
        client.closeGracefully();
    }
}
