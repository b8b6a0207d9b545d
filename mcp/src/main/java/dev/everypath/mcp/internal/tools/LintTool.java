package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.mcd.McdExpression;
import dev.everypath.frontends.internal.mcd.McdLint;
import dev.everypath.mcp.internal.json.Json;

/** {@code mc_lint_property}. */
record LintTool(Workbench bench) {
    ObjectNode run(ToolCall call) {
        Checkable model = new Loader(bench).of(call).model();
        McdExpression expr = call.has("expr") ? Properties.expression(call.get("expr")) : null;
        String formula = call.has("formula") ? call.text("formula") : null;
        return call.result()
                .setAll(Json.own(bench.limited(
                        "the diagnosis", out -> McdLint.write(model, call.text("kind"), expr, formula, out))));
    }
}
