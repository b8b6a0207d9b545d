package dev.everypath.mcp.internal.framac;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.ToolError;
import dev.everypath.mcp.internal.tools.Archive;
import dev.everypath.mcp.internal.tools.ToolCall;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** {@code get_wp_goals}. */
record GoalsTool(Workspace workspace, Archive archive) {
    private static final List<String> STATUSES = List.of(
            "unproved",
            "valid",
            "valid_under_hyp",
            "valid_but_dead",
            "unknown",
            "unknown_but_dead",
            "never_tried",
            "invalid",
            "invalid_under_hyp",
            "invalid_but_dead",
            "inconsistent");
    private static final Map<String, List<String>> WANTS_OF_AN_ARGUMENT = Map.of(
            "status", List.of("goals", "alarms"),
            "since", List.of("goals"),
            "marker", List.of("investigation"),
            "depth", List.of("investigation"));

    ObjectNode run(ToolCall call) {
        List<String> wants = call.has("want") ? CTools.wants(call) : List.of("goals");
        WANTS_OF_AN_ARGUMENT.forEach((argument, fitting) -> {
            if (Collections.disjoint(fitting, wants)) {
                call.refuse("the want " + Spelling.list(wants), argument);
            }
        });
        if (call.has("status") && !STATUSES.contains(call.text("status"))) {
            throw new ToolError(
                    "'" + call.text("status") + "' is no status; there are: " + String.join(", ", STATUSES));
        }
        Workspace.Copy copy = workspace.named(call);
        String function = Workspace.function(call, copy);
        Proof proof = copy.last();
        if (proof == null) {
            throw new ToolError("nothing has been run since it was last loaded or annotated; call check or run_wp");
        } else if (!function.isEmpty()
                && !proof.request()
                        .functions()
                        .contains(proof.project().defined(function).name())) {
            throw new ToolError("the last run was not of '" + function + "'");
        }
        Predicate<Property> isChosen =
                property -> (function.isEmpty() || property.function().equals(function))
                        && (!call.has("status")
                                || (call.text("status").equals("unproved")
                                        ? !property.isValid()
                                        : call.text("status").equals(property.status())));
        List<ObjectNode> goals =
                Diagnosis.entries(proof.goals().stream().filter(isChosen).toList());
        List<ObjectNode> alarms = proof.alarms().stream()
                .filter(alarm -> isChosen.test(alarm.property()))
                .map(Eva.Alarm::json)
                .toList();
        ObjectNode result = Json.object().put("wp_ran", proof.wp() != null).put("eva_ran", proof.eva() != null);
        for (String want : wants) {
            result.set(
                    want,
                    switch (want) {
                        case "goals" -> Json.tree(goals);
                        case "alarms" -> Json.tree(alarms);
                        case "counts" ->
                            Json.object()
                                    .put("total", goals.size())
                                    .put("alarms", alarms.size())
                                    .<ObjectNode>set("by_status", ProofReport.counts(goals, "status"))
                                    .set("by_kind", ProofReport.counts(goals, "kind"));
                        case "vc" -> Json.tree(sequents(call, copy, proof, function));
                        default -> investigation(call, proof);
                    });
        }
        return call.has("since")
                ? result.set("since", ProofReport.since(archive.known(call.text("since")), proof))
                : result;
    }

    private List<String> sequents(ToolCall call, Workspace.Copy copy, Proof proof, String function) {
        if (function.isEmpty()) {
            throw new ToolError("'vc' needs a 'function'");
        }
        WpOptions options = Objects.requireNonNullElse(proof.request().wp(), WpOptions.usual(WpOptions.SECONDS));
        try (Wp wp = new Wp(workspace.job(call), copy.project(), options)) {
            return wp.sequents(function);
        }
    }

    private ObjectNode investigation(ToolCall call, Proof proof) {
        Project project = proof.project();
        Property property = Stream.concat(
                        proof.goals().stream(), proof.alarms().stream().map(Eva.Alarm::property))
                .filter(one -> one.id().equals(call.text("marker")))
                .findFirst()
                .orElseThrow(() -> new ToolError(
                        "'investigation' needs the id of a goal or an alarm of the last run as its 'marker'"));
        ObjectNode result = Json.object().set("property", property.json());
        if (property.function().isEmpty()) {
            return result;
        }
        Set<String> callers = new LinkedHashSet<>();
        List<String> level = List.of(property.function());
        for (int depth = 0; depth < call.get("depth").asInt(1) && !level.isEmpty(); depth++) {
            level = level.stream()
                    .flatMap(name -> project.callersOf(name).stream())
                    .filter(callers::add)
                    .toList();
        }
        result.set("callers", Json.tree(callers));
        result.set("annotations", ContextTool.annotations(project, project.propertiesOf(property.function())));
        if (property.statement() >= 0) {
            Eva.Options options = Objects.requireNonNullElse(proof.request().eva(), Eva.Options.USUAL);
            result.set(
                    "values",
                    ContextTool.values(
                            workspace.job(call), project, options, property.function(), List.of(property.statement())));
        }
        return result;
    }
}
