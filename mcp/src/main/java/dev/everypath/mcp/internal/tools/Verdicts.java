package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.assess.Assessment;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.Recipe;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a check's result says beyond mcd's: one verdict, its gaps, a receipt, and what to do next. */
record Verdicts(Workbench bench, ToolCall call, Findings findings, Profile.@Nullable Target target) {
    private static final int BUDGET_FACTOR = 4;

    static Verdicts of(
            Workbench bench,
            ToolCall call,
            Loader.Loaded loaded,
            Report report,
            JsonNode listed,
            Profile.@Nullable Target target) {
        Recipe recipe = loaded.recipe();
        List<Goal> goals = report.properties().stream().map(Verdict::goal).toList();
        Findings findings = new Assessment(
                        loaded.model(),
                        recipe.inlineName(),
                        recipe.parameters(),
                        Properties.requirements(listed, goals),
                        !listed.isEmpty())
                .of(report, search -> call.onCancel(search::cancel));
        List<Gap> more = new ArrayList<>();
        if (!recipe.sandbox().isEmpty()) {
            more.add(GapKind.SANDBOX.gap("this is the sandbox '" + recipe.sandbox() + "', and no evidence"));
        } else {
            findings.subject()
                    .sources()
                    .get(0)
                    .staleness(bench.guard.and(loaded.session().folder().root())::allows)
                    .ifPresent(how -> more.add(GapKind.SOURCE_CHANGED.gap(how)));
        }
        if (target != null && report.states() < target.minStates()) {
            more.add(GapKind.BELOW_STATE_FLOOR.gap(Wording.count(report.states(), "state")
                    + ", and the profile expects at least " + Wording.number(target.minStates())));
        }
        return new Verdicts(bench, call, findings.with(more), target);
    }

    /** The verdict comes first, for a reader that stops early. */
    ObjectNode around(ObjectNode report, @Nullable Receipt earlier, Searches search) {
        Receipt receipt = bench.issuer.issue(findings);
        Since since = earlier == null ? null : Since.between(earlier, findings);
        List<Gap> gaps = new ArrayList<>(
                findings.incomplete().stream().filter(gap -> !isAccepted(gap)).toList());
        gaps.addAll(since == null ? List.of() : since.flags());
        String verdict = has(gaps, GapKind.INVALID_MODEL)
                ? "invalid-model"
                : has(gaps, GapKind.VIOLATED) ? "violated" : gaps.isEmpty() ? "verified" : "incomplete";
        ObjectNode result =
                call.result().put("outcome", "report").put("verdict", verdict).put("states", findings.states());
        result.set(
                "counts",
                Json.tree(findings.properties().stream()
                        .collect(Collectors.groupingBy(Claim::status, TreeMap::new, Collectors.counting()))));
        result.set("incomplete", advised(gaps));
        if (target != null) {
            result.set(
                    "accepted",
                    Json.tree(findings.incomplete().stream()
                            .filter(this::isAccepted)
                            .map(Gap::code)
                            .toList()));
        }
        result.set("next_action", nextAction(report, gaps, receipt, search));
        String path = call.store(call.session().orElseThrow().nextName("receipt") + ".json", receipt.text());
        ObjectNode stamp =
                result.putObject("receipt").put("sha256", receipt.sha256()).put("path", path);
        if (call.wantsDetail()) {
            stamp.set("document", receipt.document());
        }
        if (since != null) {
            result.set(
                    "since",
                    ((ObjectNode) Json.tree(since))
                            .set(
                                    "flags",
                                    Json.tree(since.flags().stream()
                                            .map(Gap::code)
                                            .distinct()
                                            .toList())));
        }
        return result.setAll(report);
    }

    /** A person has chosen a profile's properties. */
    private boolean isAccepted(Gap gap) {
        return target != null
                && (target.accepted().contains(gap.code()) || gap.code().equals(GapKind.PROPERTY_SKIPPED.name()));
    }

    private static boolean has(List<Gap> gaps, GapKind kind) {
        return gaps.stream().anyMatch(gap -> gap.code().equals(kind.name()));
    }

    /** One entry for each code. */
    private ArrayNode advised(List<Gap> gaps) {
        ArrayNode entries = Json.object().arrayNode();
        gaps.stream()
                .collect(Collectors.groupingBy(Gap::code, LinkedHashMap::new, Collectors.toList()))
                .forEach((code, alike) -> {
                    ObjectNode entry = entries.addObject()
                            .put("code", code)
                            .put("detail", alike.stream().map(Gap::detail).collect(Collectors.joining("; ")));
                    List<String> ids = alike.stream()
                            .flatMap(gap -> gap.properties().stream())
                            .toList();
                    if (!ids.isEmpty()) {
                        entry.set("properties", Json.tree(ids));
                    }
                    if (bench.isNews(code) || call.wantsDetail()) {
                        entry.put("advice", GapKind.valueOf(code).advice());
                    }
                });
        return entries;
    }

    private ObjectNode nextAction(ObjectNode report, List<Gap> gaps, Receipt receipt, Searches search) {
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
        if (gaps.isEmpty()) {
            return action(
                    "mc_conclude",
                    "store the result; it holds of the model, under the assumptions in the receipt",
                    Json.object().put("receipt", receipt.sha256()));
        }
        Gap first = gaps.get(0);
        Optional<String> part = Optional.ofNullable(Map.of(
                        GapKind.STATE_BUDGET,
                        "states",
                        GapKind.DEPTH_BUDGET,
                        "depth",
                        GapKind.TIME_BUDGET,
                        "ms",
                        GapKind.MEMORY_BUDGET,
                        "memory_mb")
                .get(GapKind.valueOf(first.code())));
        return part.map(name -> afterBudget(name, search))
                .orElseGet(() -> action(
                        null,
                        "no tool closes " + first.code() + ": change the model or the properties, or report the gap",
                        Json.object()));
    }

    private ObjectNode afterBudget(String part, Searches search) {
        ObjectNode budget = search.applied().json();
        long used = budget.path(part).longValue();
        ObjectNode raised = Allowance.of(budget.put(part, used * BUDGET_FACTOR))
                .under(bench.settings.ceiling(), new ArrayList<>())
                .json();
        if (raised.path(part).longValue() > used) {
            return action(
                    "mc_check",
                    "repeat the call, with these arguments in the place of its own",
                    Json.object().set("budget", raised));
        } else if (!search.options().reduce() && target == null) {
            return action(
                    "mc_check",
                    "the budget is at the server's ceiling; repeat the call, adding these arguments",
                    Json.object().put("por", true));
        }
        return action(
                null,
                "the budget is at the server's ceiling; check a smaller instance, and report this one as inconclusive",
                Json.object());
    }

    private static ObjectNode action(@Nullable String tool, String why, ObjectNode arguments) {
        return Json.object().put("tool", tool).put("why", why).set("arguments", arguments);
    }
}
