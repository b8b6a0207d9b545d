package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Subject;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Says what an agent should do after a check. */
record NextAction(ToolCall call, Searches search, Allowance ceiling) {
    private static final int BUDGET_FACTOR = 4;

    /** The gaps are those that count, the gravest first. */
    ObjectNode after(ObjectNode report, List<Gap> gaps, Receipt receipt) {
        for (JsonNode property : report.path("properties")) {
            if (property.has("counterexample")) {
                return action(
                        "mc_explain",
                        "read the run of '" + property.path("id").asText() + "'",
                        call.result()
                                .set(
                                        "counterexample_id",
                                        property.path("counterexample").path("id")));
            }
        }
        Subject subject = receipt.findings().subject();
        if (!gaps.isEmpty()) {
            return closing(gaps.get(0), subject);
        }
        String scope = "it holds of the model, under the assumptions in the receipt";
        return subject.isNameless()
                ? none("report the result; " + scope + ". To store it, check the model from a file, or with a 'name'")
                : action(
                        "mc_conclude",
                        "store the result; " + scope,
                        Json.object().put("receipt", receipt.sha256()));
    }

    private ObjectNode closing(Gap gap, Subject subject) {
        return switch (GapKind.valueOf(gap.code())) {
            case STATE_BUDGET -> afterBudget("states");
            case DEPTH_BUDGET -> afterBudget("depth");
            case TIME_BUDGET -> afterBudget("ms");
            case MEMORY_BUDGET -> afterBudget("memory_mb");
            case PROPERTY_SKIPPED ->
                action(
                        "mc_check",
                        "repeat the call, adding these to its properties",
                        Json.object()
                                .set(
                                        "properties",
                                        Json.tree(gap.properties().stream()
                                                .map(id -> Map.of("id", id))
                                                .toList())));
            case SOURCE_CHANGED ->
                action(
                        "mc_check",
                        "repeat the call, giving the model again with these arguments and its options",
                        Json.object().set("file", Json.object().put("path", subject.path())));
            case SANDBOX -> none("make the change in the real source, and check that");
            case PROPERTY_DROPPED, PROPERTY_WEAKENED, ASSUMPTION_ADDED ->
                none("the question has changed: undo that, or put " + gap.code() + " first in the report");
            default -> none("no tool closes " + gap.code() + ": change the model or the properties, or report the gap");
        };
    }

    private ObjectNode afterBudget(String part) {
        ObjectNode budget = search.applied().json();
        long used = budget.path(part).longValue();
        ObjectNode raised = Allowance.of(budget.put(part, used * BUDGET_FACTOR))
                .under(ceiling, new ArrayList<>())
                .json();
        if (raised.path(part).longValue() > used) {
            return action(
                    "mc_check",
                    "repeat the call, with these arguments in the place of its own",
                    Json.object().set("budget", raised));
        } else if (!search.options().reduce() && !call.has("profile")) {
            return action(
                    "mc_check",
                    "the budget is at the server's ceiling; repeat the call, adding these arguments",
                    Json.object().put("por", true));
        }
        return none(
                "the budget is at the server's ceiling; check a smaller instance, and report this one as inconclusive");
    }

    private static ObjectNode none(String why) {
        return action(null, why, Json.object());
    }

    private static ObjectNode action(@Nullable String tool, String why, ObjectNode arguments) {
        return Json.object().put("tool", tool).put("why", why).set("arguments", arguments);
    }
}
