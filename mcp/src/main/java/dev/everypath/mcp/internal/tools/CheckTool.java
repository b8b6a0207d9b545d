package dev.everypath.mcp.internal.tools;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.mcd.McdReport;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.mcp.internal.evidence.Profile;
import dev.everypath.mcp.internal.evidence.Receipt;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.mcp.internal.session.Allowance;
import dev.everypath.mcp.internal.session.Session;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** {@code mc_check}. */
record CheckTool(Workbench bench) {
    private static final List<String> WORST_FIRST =
            List.of("invalid-model", "not-executed", "violated", "inconclusive", "unknown", "verified");

    ObjectNode run(ToolCall call) {
        new Loader(bench).enterIfNamed(call);
        Profile.Target target = target(call);
        Searches search = Searches.of(call, bench.settings(), target);
        Receipt earlier = call.has("since") ? new Archive(bench).known(call.text("since")) : null;
        return Rejections.orResult(call, () -> {
            Loader loader = new Loader(bench);
            Loader.Loaded loaded = target == null
                    ? loader.of(call)
                    : loader.adopt(call, new Sources(bench).of(target), (model, input) -> {});
            JsonNode listed = target == null ? call.get("properties") : Properties.listed(target);
            List<Goal> goals = new Properties(loaded.model(), bench.settings().isMcd()).of(listed);
            if (goals.isEmpty() && bench.settings().isMcd()) {
                throw new ToolError("there is nothing to check; give 'properties'");
            }
            return bench.inTurn(call, () -> {
                Report report = search(call, loaded.model(), goals, search.options());
                Verdicts verdicts =
                        bench.settings().isMcd() ? null : Verdicts.of(bench, call, loaded, report, listed, target);
                call.stopIfCancelled();
                ObjectNode result = describe(call, loaded, report, search);
                return verdicts == null ? result : verdicts.around(result, earlier, search);
            });
        });
    }

    private Profile.@Nullable Target target(ToolCall call) {
        if (!call.has("profile")) {
            call.refuse("a call that names no 'profile'", "target");
            return null;
        }
        String why = "a profile, which decides that";
        call.refuse(why, Sources.ARGUMENTS);
        call.refuse(why, Sources.OPTIONS);
        call.refuse(why, "properties", "fairness", "sandbox", "store");
        List<Profile.Target> targets =
                bench.settings().profiles().named(call.text("profile")).models();
        if (targets.isEmpty()) {
            throw new ToolError("this profile has only C code, which 'check' takes it for");
        }
        long number = call.has("target") ? Allowance.count(call.arguments(), "target") : targets.size() == 1 ? 1 : 0;
        if (number < 1 || number > targets.size()) {
            throw new ToolError("choose a 'target' of this profile by its number: "
                    + Spelling.list(IntStream.range(0, targets.size())
                            .mapToObj(i -> (i + 1) + " = " + targets.get(i).title())
                            .toList()));
        }
        Profile.Target target = targets.get((int) number - 1);
        if (target.minStates() > 0 && call.get("por").asBoolean()) {
            throw new ToolError("'por' leaves out states, and this profile has a floor on them");
        }
        return target;
    }

    private static Report search(ToolCall call, Checkable model, List<Goal> goals, SearchOptions options) {
        Verification search = new Verification(model, goals, options, new SearchListener() {
            @Override
            public void progress(Counters counters) {
                call.progress(Explanation.counters(counters));
            }
        });
        call.onCancel(search::cancel);
        return search.run();
    }

    /** Measures the report and all its runs before it writes any of them. */
    private ObjectNode describe(ToolCall call, Loader.Loaded loaded, Report report, Searches search) {
        McdReport.Asked asked = new McdReport.Asked(
                call.get("por").asBoolean(),
                search.workers(),
                call.get("no_timing").asBoolean());
        String text = bench.limited("the report", out -> McdReport.write(loaded.model(), report, asked, out));
        ObjectNode document = Json.own(text);
        ObjectNode result = call.result()
                .put("outcome", "report")
                .put("report_path", call.store(loaded.session().nextName("check") + ".json", text));
        result.set("search", search.describe(document.withObjectProperty("search")));
        ArrayNode properties = document.withArrayProperty("properties");
        for (JsonNode property : properties) {
            for (String role : List.of("counterexample", "witness")) {
                if (property.get(role) instanceof ObjectNode run) {
                    ((ObjectNode) property)
                            .set(
                                    role,
                                    reference(
                                            call,
                                            loaded.session(),
                                            property.path("id").asText(),
                                            role,
                                            run));
                }
            }
        }
        result.set("properties", properties);
        ArrayNode warnings = result.putArray("warnings").addAll(document.withArrayProperty("warnings"));
        if (search.options().fairness() != Strength.NONE
                && report.properties().stream()
                        .allMatch(verdict -> verdict.goal().temporal() == null)) {
            warnings.add("fairness has no effect, as no property is about endless runs");
        }
        if (call.get("aggregate").asBoolean()) {
            result.set("aggregate", aggregate(report));
        }
        return result;
    }

    /** A run is smaller than the report that holds it. */
    private static ObjectNode reference(ToolCall call, Session session, String property, String role, ObjectNode run) {
        String id = session.nextName("cex");
        String relative = "cex/" + id + ".json";
        ObjectNode reference = Json.object()
                .put("id", id)
                .put("path", call.store(relative, Json.pretty(run)))
                .put("summary", run.path("summary").asText())
                .put("steps", run.path("steps").size());
        session.add(new Session.RunFile(id, property, role, relative));
        reference.set("user_names", ExplainTool.userNames(run));
        if (run.has("loop")) {
            reference.set("loop", run.get("loop"));
        }
        return reference;
    }

    private static ObjectNode aggregate(Report report) {
        Set<String> statuses = report.properties().stream()
                .map(verdict -> verdict.status().toString())
                .collect(Collectors.toSet());
        String status = report.modelError().isPresent()
                ? WORST_FIRST.get(0)
                : WORST_FIRST.stream().filter(statuses::contains).findFirst().orElse("not-executed");
        return Json.object()
                .put("status", status)
                .put("basis", "the first of these that any property has: " + String.join(", ", WORST_FIRST));
    }
}
