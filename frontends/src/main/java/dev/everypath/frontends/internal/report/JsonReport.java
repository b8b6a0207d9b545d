package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Rejection;
import java.io.IOException;
import java.io.Writer;
import java.util.Map;

/** The report for programs. Under one schema name, fields may be added but are never renamed or dropped. */
public final class JsonReport {
    public static final String SCHEMA = "everypath-report/1";

    private final Report report;
    private final JsonGenerator json;

    private JsonReport(Report report, JsonGenerator json) {
        this.report = report;
        this.json = json;
    }

    public static void write(Report report, Writer out) {
        JsonOutput.write(out, json -> new JsonReport(report, json).document());
    }

    /** The document that stands in for a report when the input is refused. */
    public static void write(Rejection rejection, Writer out) {
        JsonOutput.write(out, json -> error(rejection, json));
    }

    static void error(Rejection rejection, JsonGenerator json) throws IOException {
        json.writeObjectFieldStart("error");
        json.writeStringField("kind", rejection.kind());
        json.writeStringField("status", Status.NOT_EXECUTED.toString());
        JsonOutput.writeUnlessEmpty(json, "path", rejection.path());
        json.writeStringField("message", rejection.getMessage());
        json.writeEndObject();
    }

    private void document() throws IOException {
        json.writeObjectFieldStart("engine");
        json.writeStringField("name", "everypath");
        json.writeStringField("version", Version.current());
        json.writeStringField("report_schema", SCHEMA);
        json.writeEndObject();
        model(report.model());
        search(report.search());
        json.writeArrayFieldStart("properties");
        for (Verdict verdict : report.properties()) {
            property(verdict);
        }
        json.writeEndArray();
        measures();
        coverage();
        modelError(report, json);
        JsonOutput.writeUnlessEmpty(json, "warnings", report.warnings());
    }

    private void model(ModelInfo model) throws IOException {
        json.writeArrayFieldStart("inputs");
        for (ModelInfo.Input input : model.inputs()) {
            json.writeStartObject();
            json.writeStringField("kind", input.kind());
            json.writeStringField("path", input.path());
            json.writeStringField("sha256", input.sha256());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeObjectFieldStart("model");
        json.writeStringField("name", model.name());
        json.writeNumberField("state_bytes", report.search().stateBytes());
        json.writeNumberField("processes", model.processes());
        json.writeNumberField("variables", model.variables());
        json.writeEndObject();
    }

    private void search(SearchSummary search) throws IOException {
        SearchOptions options = search.options();
        json.writeObjectFieldStart("search");
        json.writeStringField("mode", JsonOutput.spelling(options.order()));
        hashing(options.hashing());
        json.writeObjectFieldStart("budget");
        limit("states", options.budget().states());
        limit("depth", options.budget().depth());
        limit("time_ms", options.budget().millis());
        limit("mem_bytes", options.budget().memoryBytes());
        json.writeEndObject();
        json.writeStringField("stop", search.stopText());
        json.writeBooleanField("complete", report.isComplete());
        json.writeObjectFieldStart("reduction");
        json.writeStringField("requested", options.reduce() ? "auto" : "none");
        json.writeBooleanField("applied", search.reduced());
        json.writeStringField("note", search.reductionNote());
        json.writeEndObject();
        json.writeObjectFieldStart("parallel");
        json.writeNumberField("requested_workers", options.workers());
        json.writeBooleanField("applied", search.workers() > 1);
        json.writeNumberField("workers", search.workers());
        json.writeEndObject();
        json.writeEndObject();
    }

    private void hashing(Hashing hashing) throws IOException {
        json.writeStringField("store", JsonOutput.spelling(hashing.storeInUse()));
        if (hashing.isSwarm()) {
            json.writeNumberField("swarm", hashing.swarm());
        }
        if (hashing.isApproximate()) {
            json.writeNumberField("seed", hashing.firstSeed());
        }
    }

    private void approximation(Approximation approximation) throws IOException {
        json.writeObjectFieldStart("approximation");
        json.writeNumberField("miss_chance", approximation.missChance());
        if (approximation.table().isPresent()) {
            json.writeNumberField("lost_share", approximation.table().get().lostShare());
            json.writeNumberField("table_fill", approximation.table().get().fill());
        }
        json.writeEndObject();
    }

    private void limit(String field, long limit) throws IOException {
        json.writeNumberField(field, limit == Budget.UNLIMITED ? 0 : limit);
    }

    private void property(Verdict verdict) throws IOException {
        json.writeStartObject();
        json.writeStringField("id", verdict.id());
        json.writeStringField("kind", JsonOutput.spelling(verdict.goal().kind()));
        JsonOutput.writeUnlessEmpty(json, "text", verdict.goal().text());
        json.writeStringField("status", verdict.status().toString());
        json.writeStringField("evidence", verdict.evidence().toString());
        if (verdict.value().isPresent()) {
            json.writeNumberField("value", verdict.value().getAsLong());
        }
        if (verdict.approximation().isPresent()) {
            approximation(verdict.approximation().get());
        }
        Extent extent = Extent.of(verdict, report);
        counters(extent.counters());
        json.writeBooleanField("complete", extent.isComplete());
        if (verdict.run().isPresent()) {
            json.writeFieldName(verdict.witness().isPresent() ? "witness" : "counterexample");
            new JsonRun(json)
                    .write(
                            verdict.run().get(),
                            verdict.status() == Status.VIOLATED
                                    && verdict.goal().kind() == Goal.Kind.DEADLOCK);
        }
        JsonOutput.writeUnlessEmpty(json, "reason", verdict.reason().orElse(null));
        if (verdict.temporal().isPresent()) {
            new JsonTemporal(json)
                    .write(
                            verdict.goal(),
                            verdict.temporal().get(),
                            report.search().options().fairness());
        }
        json.writeEndObject();
    }

    private void counters(Counters counters) throws IOException {
        json.writeObjectFieldStart("counters");
        json.writeNumberField("states", counters.states());
        json.writeNumberField("transitions", counters.transitions());
        json.writeNumberField("depth", counters.depth());
        json.writeNumberField("time_ms", counters.millis());
        json.writeNumberField("memory_bytes_est", counters.memoryBytes());
        json.writeEndObject();
    }

    private void coverage() throws IOException {
        json.writeArrayFieldStart("coverage");
        for (Coverage.Count count : report.firings().counts()) {
            json.writeStartObject();
            new JsonRun(json).labelFields(count.action());
            json.writeNumberField("fired", count.firings());
            json.writeEndObject();
        }
        json.writeEndArray();
    }

    private void measures() throws IOException {
        if (!report.measures().isEmpty()) {
            json.writeObjectFieldStart("net");
            for (Map.Entry<String, Long> measure : report.measures().entrySet()) {
                json.writeNumberField(measure.getKey(), measure.getValue());
            }
            json.writeEndObject();
        }
    }

    /** A model can fail after every property is decided, and then no property tells of it. */
    static void modelError(Report report, JsonGenerator json) throws IOException {
        if (report.modelError().isPresent()) {
            Trace run = report.modelError().get();
            Fault fault = run.fault();
            json.writeObjectFieldStart("model_error");
            JsonOutput.writeUnlessEmpty(json, "reason", fault == null ? null : fault.describe());
            json.writeFieldName("counterexample");
            new JsonRun(json).write(run);
            json.writeEndObject();
        }
    }
}
