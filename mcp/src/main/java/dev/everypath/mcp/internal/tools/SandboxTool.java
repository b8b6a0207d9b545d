package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Recipe;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;

/** {@code mc_sandbox}. */
record SandboxTool(Workbench bench) {
    ObjectNode run(ToolCall call) {
        Session session = bench.enter(call);
        String name = call.text("sandbox");
        ObjectNode result = call.result();
        if (call.get("delete").asBoolean()) {
            call.refuse("'delete'", "edits", "text");
            if (name.isEmpty()) {
                throw new ToolError("name the 'sandbox' to delete");
            }
            session.sandboxes().delete(name);
        } else if (!name.isEmpty()) {
            Recipe base = session.model(session.sandboxes().names().contains(name) ? name : "");
            String text = new Sources(bench)
                    .inline(
                            name,
                            edited(
                                    call.has("text")
                                            ? call.text("text")
                                            : base.source().text(),
                                    call.get("edits")))
                    .text();
            Recipe recipe = base.inSandbox(name, text);
            result.set("warnings", Json.tree(new Loader(bench).read(recipe).warnings()));
            session.sandboxes().put(name, recipe);
            result.put("sandbox", name)
                    .put(
                            "path",
                            call.store(
                                    Session.SANDBOXES + "/" + name
                                            + base.source().extension(),
                                    text));
        } else {
            call.refuse("a call that names no 'sandbox'", "edits", "text");
        }
        return result.set("sandboxes", Json.tree(session.sandboxes().names()));
    }

    private static String edited(String original, JsonNode edits) {
        String text = original;
        for (int i = 0; i < edits.size(); i++) {
            String find = edits.get(i).path("find").asText();
            int at = text.indexOf(find);
            if (at < 0 || text.indexOf(find, at + 1) >= 0) {
                throw new ToolError("edits[" + i + "]: the text to find occurs "
                        + (at < 0 ? "nowhere" : "more than once; give more of what is around it")
                        + ". Nothing was changed.");
            }
            text = text.substring(0, at) + edits.get(i).path("replace").asText() + text.substring(at + find.length());
        }
        return text;
    }
}
