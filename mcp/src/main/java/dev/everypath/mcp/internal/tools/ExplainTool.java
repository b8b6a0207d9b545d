package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.source.JsonReader;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.List;
import java.util.Map;

/** {@code mc_explain}. */
record ExplainTool(Workbench bench) {
    ObjectNode run(ToolCall call) {
        Session session = bench.enter(call);
        Session.RunFile file = session.run(call.text("counterexample_id"));
        JsonNode run = read(session, file);
        long from = Allowance.count(call.arguments(), "from_step");
        long to = call.has("to_step") ? Allowance.count(call.arguments(), "to_step") : Long.MAX_VALUE;
        long loopStart = run.path("loop").path("start").asLong(Long.MAX_VALUE);
        ObjectNode result = call.result()
                .put("id", file.id())
                .put("property_id", file.property())
                .put("role", file.role())
                .put(
                        "path",
                        session.folder().root().resolve(file.relativePath()).toString());
        ArrayNode prefix = result.putArray("prefix");
        ArrayNode loop = result.putArray("loop");
        for (JsonNode step : run.path("steps")) {
            long index = step.path("index").asLong();
            if (index >= from && index <= to) {
                (index < loopStart ? prefix : loop).add(step(step));
            }
        }
        result.put(
                "loop_note",
                run.has("loop") ? "the steps from " + loopStart + " on repeat for ever" : "the run is finite");
        result.putArray("final_state").addAll(Json.elements(run.path("final_state")));
        return result.put("summary", run.path("summary").asText()).set("user_names", userNames(run));
    }

    static JsonNode userNames(JsonNode run) {
        return Json.tree(Json.elements(run.path("steps")).stream()
                .map(ExplainTool::userName)
                .toList());
    }

    private JsonNode read(Session session, Session.RunFile file) {
        try {
            return Json.parse(
                    session.folder().read(file.relativePath(), bench.settings().maxOutputBytes()));
        } catch (JsonProcessingException e) {
            throw new ToolError("the file of " + file.id() + " has been changed; " + JsonReader.complaint(e));
        }
    }

    /** mcd leaves channels and partners in the file, but without them a message cannot be followed. */
    private ObjectNode step(JsonNode stored) {
        ObjectNode step = Json.object();
        for (Map.Entry<String, JsonNode> field : stored.properties()) {
            if (!bench.settings().isMcd() || !List.of("channels", "partner").contains(field.getKey())) {
                step.set(field.getKey(), field.getValue());
            }
        }
        step.put("user_name", userName(stored)).withArrayProperty("changes");
        return step;
    }

    private static String userName(JsonNode step) {
        String name = step.path("origin").path("name").asText();
        // That of a Java action is its method's, which says less than the call does.
        return name.isEmpty() || step.path("origin").path("file").asText().endsWith(".java")
                ? step.path("command").asText()
                : name;
    }
}
