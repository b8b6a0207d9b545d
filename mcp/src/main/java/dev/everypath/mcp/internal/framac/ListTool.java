package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** {@code list}. */
record ListTool(Workspace workspace, Archive archive) {
    private static final Pattern GLOBAL = Pattern.compile("(?m)^#define G\\d+ (\\w+)$");

    ObjectNode run(ToolCall call) {
        String kind = call.text("kind");
        if (!kind.equals("conclusions")) {
            call.refuse("the kind '" + kind + "'", "status");
        }
        List<ObjectNode> entries = switch (kind) {
            case "conclusions" -> conclusions();
            case "sandboxes" ->
                workspace.sandboxes().names().stream()
                        .map(name -> Json.object()
                                .put("sandbox_name", name)
                                .put("function", name.substring(name.indexOf(':') + 1)))
                        .toList();
            case "files" ->
                workspace.main(call).project().subject().sources().stream()
                        .map(file -> (ObjectNode) Json.tree(file))
                        .toList();
            case "globals" -> globals(call, workspace.main(call).project());
            default ->
                workspace.main(call).project().functions().stream()
                        .filter(function -> function.isDefined() == kind.equals("functions"))
                        .map(function -> function.place()
                                .into(Json.object()
                                        .put("function", function.name())
                                        .put("signature", function.signature())))
                        .toList();
        };
        List<ObjectNode> chosen = entries.stream()
                .filter(entry -> Stream.of("function", "status")
                        .allMatch(key ->
                                !call.has(key) || entry.path(key).asText().equals(call.text(key))))
                .toList();
        return Json.object().put("kind", kind).put("total", chosen.size()).set("entries", Json.tree(chosen));
    }

    private List<ObjectNode> conclusions() {
        return archive.ledger().conclusions().stream()
                .filter(one -> one.claim().kind().equals(Claim.FUNCTION))
                .<ObjectNode>map(one -> Json.object()
                        .put("function", one.property())
                        .put("status", JsonOutput.spelling(one.status()))
                        .put("project", one.subject().title())
                        .put("notes", one.notes())
                        .put("proof_receipt_sha256", one.receipt().sha256())
                        .<ObjectNode>set("flags", Json.tree(one.flags()))
                        .set("details", one.details()))
                .toList();
    }

    /** No request lists them, but the dictionary of the obfuscator does. */
    private List<ObjectNode> globals(ToolCall call, Project project) {
        Set<String> own = CText.words(project.printed());
        try (FramaC framaC = new FramaC(workspace.job(call), project)) {
            return GLOBAL.matcher(
                            framaC.ask("listing", Toolchain.QUICK_MILLIS, FramaC.AST, List.of("-obfuscate"), List.of())
                                    .required()
                                    .out())
                    .results()
                    .map(global -> global.group(1))
                    .filter(own::contains)
                    .map(name -> Json.object().put("name", name))
                    .toList();
        }
    }
}
