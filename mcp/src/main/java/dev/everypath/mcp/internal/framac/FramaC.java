package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Runs Frama-C, any number of times, in one folder. */
final class FramaC implements AutoCloseable {
    /** The file with the parsed program. */
    static final String AST = "ast.sav";

    private static final int ALL_ROWS = 1_000_000_000;

    private final Toolchain tools;
    private final Scratch scratch;

    /**
     * What one process said.
     *
     * @param answers one for each request; none if it failed
     * @param failure empty if it did not
     */
    record Reply(List<JsonNode> answers, List<Message> messages, String out, String failure) {
        /** For work without which there is nothing to report. */
        Reply required() {
            if (!failure.isEmpty()) {
                throw new ToolError("Frama-C failed: " + failure);
            }
            return this;
        }

        List<JsonNode> rows(int request) {
            return Json.elements(answers.get(request).path("updated"));
        }
    }

    FramaC(Job job, Toolchain tools) {
        this.tools = tools;
        scratch = new Scratch(job);
        scratch.write(Toolchain.PROVER_FILE, tools.proverConfiguration());
    }

    FramaC(Job job, Project project) {
        this(job, project.tools());
        scratch.write(AST, project.ast());
    }

    static ObjectNode request(String name, Object data) {
        return Json.object()
                .put("id", name)
                .put("kind", "GET")
                .put("request", name)
                .set("data", Json.tree(data));
    }

    static ObjectNode table(String name) {
        return request(name, ALL_ROWS);
    }

    static ObjectNode statuses() {
        return table("kernel.properties.fetchStatus");
    }

    static ObjectNode listing(String function) {
        return request("kernel.ast.printFunction", function);
    }

    Scratch scratch() {
        return scratch;
    }

    Scratch.Outcome start(String what, long millis, List<String> arguments) {
        return scratch.run(
                what,
                millis,
                Stream.concat(Stream.of(tools.program().toString(), "-no-unicode"), arguments.stream())
                        .toList());
    }

    /** Loads a saved state, does what the options say, and then answers the requests. */
    Reply ask(String what, long millis, String state, List<String> options, List<ObjectNode> requests) {
        List<String> arguments = new ArrayList<>(List.of("-load", state));
        arguments.addAll(options);
        if (!requests.isEmpty()) {
            scratch.write("batch.json", Json.compact(Json.tree(requests)));
            arguments.addAll(List.of("-then", "-no-print", "-server-batch", "batch.json"));
        }
        Scratch.Outcome outcome = start(what, millis, arguments);
        List<Message> messages = Message.in(outcome.out());
        if (!outcome.succeeded()) {
            return new Reply(List.of(), messages, outcome.out(), Message.failure(outcome));
        }
        try {
            List<JsonNode> answers = Json.elements(Json.parse(scratch.takeText("batch.out.json"))).stream()
                    .filter(answer ->
                            answer.has("data") && answer.at("/data/pending").asInt() == 0)
                    .map(answer -> answer.get("data"))
                    .toList();
            if (answers.size() == requests.size()) {
                return new Reply(answers, messages, outcome.out(), "");
            }
        } catch (JsonProcessingException cutShort) {
            // That is a failure too.
        }
        return new Reply(List.of(), messages, outcome.out(), "it did not answer all requests");
    }

    @Override
    public void close() {
        scratch.close();
    }
}
