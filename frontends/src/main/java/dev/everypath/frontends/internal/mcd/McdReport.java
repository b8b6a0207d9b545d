package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.frontends.internal.ir.Chart;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.mcdir.McdIr;
import dev.everypath.frontends.internal.mcdir.Sizes;
import dev.everypath.frontends.internal.report.Extent;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The report in mcd's form. */
public final class McdReport {
    /** The release of mcd that we stand in for. */
    public static final String VERSION = "0.4.0";

    public static final String SCHEMA = "mcd-report/1";
    public static final String IR_SCHEMA = McdIr.SCHEMA;

    /** What the user asked for, where the report says more or less because of it. */
    public record Asked(boolean por, int workers, boolean noTiming) {}

    private final Checkable model;
    private final Chart chart;
    private final Report report;
    private final Asked asked;

    private McdReport(Checkable model, Report report, Asked asked) {
        this.model = model;
        this.chart = Chart.of(model);
        this.report = report;
        this.asked = asked;
    }

    public static void write(Checkable model, Report report, Asked asked, Writer out) {
        JsonOutput.write(out, new McdReport(model, report, asked).document()::writeFields);
    }

    private JsonObject document() {
        ModelInfo info = report.model();
        return new JsonObject()
                .put(
                        "engine",
                        new JsonObject()
                                .put("name", "mcd")
                                .put("version", VERSION)
                                .put("ir_schema", IR_SCHEMA)
                                .put("report_schema", SCHEMA))
                .put(
                        "inputs",
                        info.inputs().stream()
                                .map(input -> new JsonObject()
                                        .put("kind", input.kind())
                                        .put("path", input.path())
                                        .put("sha256", input.sha256()))
                                .toList())
                .put("model", sizes())
                .put("search", search(report.search()))
                .put(
                        "properties",
                        report.properties().stream().map(this::property).toList())
                .putAny("warnings", warnings());
    }

    private JsonObject sizes() {
        ModelInfo info = model.info();
        Sizes sizes = DeepStack.call(() -> IrText.asMcdIr(model).map(Sizes::of))
                .orElse(new Sizes(report.search().stateBytes(), info.processes(), info.variables()));
        return new JsonObject()
                .put("name", info.name())
                .put("state_bytes", sizes.stateBytes())
                .put("processes", sizes.processes())
                .put("variables", sizes.variables());
    }

    /** A model can fail after every property is decided, and then no property tells of it. */
    private List<String> warnings() {
        List<String> warnings = new ArrayList<>(report.warnings());
        Fault fault = report.modelError().map(Trace::fault).orElse(null);
        if (fault != null
                && report.properties().stream().noneMatch(verdict -> verdict.status() == Status.INVALID_MODEL)) {
            warnings.add("the model is invalid: " + fault.describe());
        }
        return warnings;
    }

    private JsonObject search(SearchSummary search) {
        Budget budget = search.options().budget();
        return new JsonObject()
                .put("mode", search.options().order() == SearchOrder.BFS ? "bfs" : "dfs")
                .put(
                        "budget",
                        new JsonObject()
                                .put("states", limit(budget.states()))
                                .put("depth", limit(budget.depth()))
                                .put("time_ms", limit(budget.millis()))
                                .put("mem_bytes", limit(budget.memoryBytes())))
                .put("stop", search.stopText())
                .put("complete", report.isComplete())
                .putAny("reduction", asked.por() ? reduction(search) : null)
                .putAny("parallel", asked.workers() > 0 ? parallel(search) : null);
    }

    private static long limit(long limit) {
        return limit == Budget.UNLIMITED ? 0 : limit;
    }

    private static JsonObject reduction(SearchSummary search) {
        JsonObject object = new JsonObject().put("kind", "partial-order").put("applied", search.reduced());
        if (search.reduced()) {
            return object.put("note", search.reductionNote());
        }
        return object.put(
                        "reason",
                        search.options().reduce()
                                ? search.reductionNote()
                                : "a breadth-first search is to give the shortest runs")
                .put("reduced_states", 0)
                .put("fully_expanded_states", search.counters().states());
    }

    private JsonObject parallel(SearchSummary search) {
        Levels levels = report.levels();
        return new JsonObject()
                .put("requested_workers", asked.workers())
                .put("applied", true)
                .put("workers", search.options().workers())
                .put("layers", levels.count())
                .putAny(
                        "max_layer_states",
                        levels.stride() == 1
                                ? levels.bands().stream().max(Long::compare).orElse(0L)
                                : null)
                .put("note", "the workers join in once the search is large enough to gain from them");
    }

    private JsonObject property(Verdict verdict) {
        Goal goal = verdict.goal();
        Extent extent = Extent.of(verdict, report);
        Optional<TemporalFacts> own = verdict.temporal();
        return new JsonObject()
                .put("id", goal.id())
                .put("kind", kind(goal))
                .putAny("text", goal.text())
                .put("status", verdict.status().toString())
                .put("evidence", verdict.evidence().toString())
                .put("counters", counters(extent.counters()))
                .put("complete", extent.isComplete())
                .putAny(
                        "counterexample",
                        verdict.counterexample().map(this::run).orElse(null))
                .putAny("witness", verdict.witness().map(this::run).orElse(null))
                .putAny("reason", reason(verdict))
                .putAny(
                        "temporal",
                        own.map(facts -> McdTemporal.of(
                                        goal, facts, report.search().options().fairness()))
                                .orElse(null))
                .putAny("warnings", own.map(TemporalFacts::warnings).orElse(null));
    }

    private static String reason(Verdict verdict) {
        boolean isStuck = verdict.status() == Status.VIOLATED && verdict.goal().kind() == Goal.Kind.DEADLOCK;
        return verdict.reason().orElse(isStuck ? "deadlock: nothing can move, and this is no valid end" : "");
    }

    private String kind(Goal goal) {
        String known = McdGoals.isProgress(goal) ? "progress" : JsonOutput.spelling(goal.kind());
        return model instanceof McdIr ir ? ir.unknownKind(goal).orElse(known) : known;
    }

    private JsonOutput.Fields run(Trace run) {
        return json -> new McdRun(chart, json).writeFields(run);
    }

    private JsonObject counters(Counters counters) {
        return new JsonObject()
                .put("states", counters.states())
                .put("transitions", counters.transitions())
                .put("depth", counters.depth())
                .putAny("time_ms", asked.noTiming() ? null : counters.millis())
                .put("memory_bytes_est", counters.memoryBytes());
    }
}
