package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.mcp.internal.assess.Assessment;
import dev.everypath.mcp.internal.evidence.Claim;
import dev.everypath.mcp.internal.evidence.Findings;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.evidence.Since;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Recipe;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What a check's result says beyond mcd's: one verdict, its gaps, a receipt, and what to do next. */
record Verdicts(Workbench bench, ToolCall call, Findings findings, Profile.@Nullable Target target) {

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
        } else if (findings.subject().sources().stream()
                .anyMatch(source -> bench.sessions().isSandbox(Path.of(source.path())))) {
            more.add(GapKind.SANDBOX.gap("this reads the file of a sandbox, and is no evidence"));
        } else {
            findings.subject()
                    .sources()
                    .get(0)
                    .staleness(bench.guard().and(loaded.session().folder().root())::allows)
                    .ifPresent(how -> more.add(GapKind.SOURCE_CHANGED.gap(how)));
        }
        if (target != null) {
            target.shortfall(report.states()).ifPresent(how -> more.add(GapKind.BELOW_STATE_FLOOR.gap(how)));
        }
        return new Verdicts(bench, call, findings.with(more), target);
    }

    /** The verdict comes first, for a reader that stops early. */
    ObjectNode around(ObjectNode report, @Nullable Receipt earlier, Searches search) {
        Receipt receipt = new Archive(bench).issue(findings);
        Since since = earlier == null ? null : Since.between(earlier, findings);
        List<Gap> gaps = new ArrayList<>(
                findings.incomplete().stream().filter(gap -> !isAccepted(gap)).toList());
        gaps.addAll(since == null ? List.of() : since.flags());
        String verdict = findings.has(GapKind.INVALID_MODEL)
                ? "invalid-model"
                : findings.has(GapKind.VIOLATED) ? "violated" : gaps.isEmpty() ? "verified" : "incomplete";
        ObjectNode result =
                call.result().put("outcome", "report").put("verdict", verdict).put("states", findings.states());
        result.set(
                "counts",
                Json.tree(findings.properties().stream()
                        .collect(Collectors.groupingBy(Claim::status, TreeMap::new, Collectors.counting()))));
        result.set(
                "incomplete", GapEntries.of(gaps, GapKind::valueOf, code -> bench.isNews(code) || call.wantsDetail()));
        if (target != null) {
            result.set(
                    "accepted",
                    Json.tree(findings.incomplete().stream()
                            .filter(this::isAccepted)
                            .map(Gap::code)
                            .toList()));
        }
        result.set(
                "next_action", new NextAction(call, search, bench.settings().ceiling()).after(report, gaps, receipt));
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

    private boolean isAccepted(Gap gap) {
        return target != null && target.accepts(gap);
    }
}
