package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.mcd.IrText;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.json.Json;
import java.util.Map;

/** {@code mc_parse}. */
record ParseTool(Workbench bench) {
    /** A larger IR would fill the context of a client that has no use for it. */
    private static final int LONGEST_IR_UNASKED = 3000;

    ObjectNode run(ToolCall call) {
        Loader loader = new Loader(bench);
        loader.enterIfNamed(call);
        return Rejections.orResult(call, () -> {
            ObjectNode about = Json.object();
            Checkable model = loader.adopt(
                            call,
                            new Sources(bench).of(call),
                            (read, input) -> IrText.of(read).ifPresent(ir -> describe(call, ir, input, about)))
                    .model();
            ObjectNode result = call.result().put("outcome", "ir").setAll(about);
            if (!bench.settings().isMcd()) {
                result.put("name", model.info().name());
                ArrayNode properties = result.putArray("properties");
                model.goals()
                        .forEach(goal -> properties
                                .addObject()
                                .put("id", goal.id())
                                .put("kind", JsonOutput.spelling(goal.kind()))
                                .put("text", goal.text()));
            }
            return result.set("warnings", Json.tree(model.warnings()));
        });
    }

    private void describe(ToolCall call, String text, ObjectNode input, ObjectNode about) {
        ObjectNode ir = Json.own(bench.limited("the IR", text));
        String path = call.store(call.session().orElseThrow().nextName("ir") + ".json", text);
        input.put("path", path);
        about.put("ir_path", path);
        if (bench.settings().isMcd() || call.wantsDetail() || Json.compact(ir).length() <= LONGEST_IR_UNASKED) {
            about.set("ir", ir);
            origins(ir, "", about.putArray("origins"));
        }
    }

    private static void origins(JsonNode element, String path, ArrayNode found) {
        if (element.get("origin") instanceof ObjectNode origin) {
            found.addObject().put("element", path.isEmpty() ? "model" : path).setAll(origin);
        }
        for (Map.Entry<String, JsonNode> field : element.properties()) {
            for (int i = 0; field.getValue().isArray() && i < field.getValue().size(); i++) {
                origins(
                        field.getValue().get(i),
                        (path.isEmpty() ? "" : path + ".") + field.getKey() + "[" + i + "]",
                        found);
            }
        }
    }
}
