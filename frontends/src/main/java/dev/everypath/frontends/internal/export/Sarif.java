package dev.everypath.frontends.internal.export;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.report.Exhibit;
import dev.everypath.frontends.internal.report.JsonOutput;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.Version;
import dev.everypath.frontends.internal.report.Wording;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes SARIF 2.1.0. Code scanning makes an alert of every result, so a verified property is none; every other is an error,
 * with its run as a code flow.
 */
public final class Sarif {
    /** GitHub shows at most 1,000 steps of a flow, which here has a stem and a loop, and two for a rendezvous. */
    private static final int MOST_STEPS = 240;

    private static final int MOST_STUCK = 20;
    private static final int LONGEST_ID = 200;
    private static final int LONGEST_DESCRIPTION = 1000;

    private final JsonGenerator json;
    private final Report report;
    private final SourceUris uris;

    private Sarif(JsonGenerator json, Report report) {
        this.json = json;
        this.report = report;
        this.uris = new SourceUris(report.model(), Path.of("").toAbsolutePath());
    }

    public static void write(Exhibit exhibit, Writer out) {
        JsonOutput.write(out, json -> new Sarif(json, Finding.reportOf(exhibit)).log());
    }

    private void log() throws IOException {
        List<Finding> findings = Finding.of(report).stream()
                .filter(finding -> finding.status() != Status.VERIFIED)
                .toList();
        json.writeStringField(
                "$schema",
                "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json");
        json.writeStringField("version", "2.1.0");
        json.writeArrayFieldStart("runs");
        json.writeStartObject();
        tool(findings);
        invocation();
        json.writeArrayFieldStart("results");
        for (Finding finding : findings) {
            result(finding);
        }
        json.writeEndArray();
        verdicts();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void tool(List<Finding> findings) throws IOException {
        json.writeObjectFieldStart("tool");
        json.writeObjectFieldStart("driver");
        json.writeStringField("name", "Everypath");
        json.writeStringField("version", Version.current());
        json.writeArrayFieldStart("rules");
        Set<String> written = new HashSet<>();
        for (Finding finding : findings) {
            if (written.add(ruleId(finding))) {
                rule(finding);
            }
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndObject();
    }

    /** A rule is a property with a status, so that an alert is closed and another opened when the status changes. */
    private static String ruleId(Finding finding) {
        return finding.status() + "/" + Wording.shorten(Markup.line(finding.id()), LONGEST_ID);
    }

    private void rule(Finding finding) throws IOException {
        Goal goal = finding.goal();
        String subject = goal == null ? "The model" : "Property '" + Wording.shorten(finding.id(), LONGEST_ID) + "'";
        String title = subject
                + switch (finding.status()) {
                    case VIOLATED -> " is violated";
                    case INVALID_MODEL -> goal == null ? " is invalid" : " has no verdict";
                    case NOT_EXECUTED -> " was not checked";
                    default -> " is inconclusive";
                };
        json.writeStartObject();
        json.writeStringField("id", ruleId(finding));
        message("shortDescription", title);
        message(
                "fullDescription",
                Wording.shorten(
                        title + (goal == null || goal.text().isEmpty() ? "." : ": " + goal.text()),
                        LONGEST_DESCRIPTION));
        message("help", finding.account());
        json.writeEndObject();
    }

    private void invocation() throws IOException {
        json.writeArrayFieldStart("invocations");
        json.writeStartObject();
        json.writeBooleanField("executionSuccessful", report.search().stop() != Stop.CANCELLED);
        json.writeArrayFieldStart("toolExecutionNotifications");
        for (String warning : report.warnings()) {
            json.writeStartObject();
            json.writeStringField("level", "warning");
            message("message", warning);
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void verdicts() throws IOException {
        json.writeObjectFieldStart("properties");
        json.writeStringField("model", Markup.line(report.modelName()));
        json.writeArrayFieldStart("verdicts");
        for (Verdict verdict : report.properties()) {
            json.writeStartObject();
            json.writeStringField("id", Markup.line(verdict.id()));
            json.writeStringField("status", verdict.status().toString());
            json.writeEndObject();
        }
        json.writeEndArray();
        json.writeEndObject();
    }

    private void result(Finding finding) throws IOException {
        Trace run = finding.run();
        json.writeStartObject();
        json.writeStringField("ruleId", ruleId(finding));
        json.writeStringField("level", "error");
        message("message", finding.headline());
        json.writeArrayFieldStart("locations");
        json.writeStartObject();
        place(run == null ? null : culprit(run, finding.goal()));
        json.writeEndObject();
        json.writeEndArray();
        if (run != null) {
            codeFlow(run, finding.goal());
        }
        json.writeEndObject();
    }

    /** Where something failed, or else where a process is stuck, where the loop begins, or the last step. */
    private static @Nullable Origin culprit(Trace run, @Nullable Goal goal) {
        Stream<StepLabel> loop = run.steps().stream()
                .skip(run.loopStart().orElse(run.steps().size()))
                .map(TraceStep::label);
        Stream<StepLabel> backwards = IntStream.range(0, run.steps().size())
                .mapToObj(back -> run.steps().get(run.steps().size() - 1 - back).label());
        Stream<@Nullable Origin> steps = Stream.of(
                        StepWords.stuck(run, goal).stream(), loop, backwards, Stream.ofNullable(run.start()))
                .flatMap(labels -> labels)
                .map(StepLabel::origin);
        return Stream.concat(Stream.ofNullable(run.fault()).map(Fault::origin), steps)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private void codeFlow(Trace run, @Nullable Goal goal) throws IOException {
        json.writeArrayFieldStart("codeFlows");
        json.writeStartObject();
        json.writeArrayFieldStart("threadFlows");
        json.writeStartObject();
        json.writeArrayFieldStart("locations");
        StepLabel start = run.start();
        flowStep(start == null ? null : start.origin(), start == null ? "start" : "from " + StepWords.command(start));
        Excerpt excerpt = new Excerpt(run, MOST_STEPS);
        steps(run, excerpt.stem(), "");
        steps(run, excerpt.loop(), "(loop) ");
        for (StepLabel waiting :
                StepWords.stuck(run, goal).stream().limit(MOST_STUCK).toList()) {
            flowStep(waiting.origin(), "stuck: " + StepWords.whoAndWhat(waiting));
        }
        Fault fault = run.fault();
        if (fault != null) {
            flowStep(culprit(run, goal), "cause: " + fault.message());
        }
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
        json.writeEndObject();
        json.writeEndArray();
    }

    private void steps(Trace run, List<Excerpt.Item> items, String prefix) throws IOException {
        for (Excerpt.Item item : items) {
            TraceStep step = run.steps().get(item.index());
            StepLabel label = step.label();
            if (item.leftOut() > 0) {
                flowStep(label.origin(), prefix + Wording.stepsLeftOut(item.leftOut()));
                continue;
            }
            String lead = prefix + (item.index() + 1) + ". ";
            StepLabel partner = label.partner();
            if (partner != null) {
                flowStep(label.origin(), lead + StepWords.whoAndWhat(label));
                label = partner;
            }
            List<String> changes = StepWords.changes(step, change -> true);
            flowStep(
                    label.origin(),
                    lead
                            + StepWords.whoAndWhat(label)
                            + (changes.isEmpty() ? "" : " (" + String.join(", ", changes) + ")"));
        }
    }

    private void flowStep(@Nullable Origin origin, String text) throws IOException {
        json.writeStartObject();
        json.writeObjectFieldStart("location");
        place(origin);
        message("message", Printable.line(text));
        json.writeEndObject();
        json.writeEndObject();
    }

    /** Code scanning wants a line, so what has none stands at the top of the model's file. */
    private void place(@Nullable Origin origin) throws IOException {
        json.writeObjectFieldStart("physicalLocation");
        json.writeObjectFieldStart("artifactLocation");
        json.writeStringField("uri", uris.of(origin));
        json.writeEndObject();
        json.writeObjectFieldStart("region");
        json.writeNumberField("startLine", origin == null ? 1 : Math.max(1, origin.line()));
        json.writeEndObject();
        json.writeEndObject();
    }

    /** In SARIF a brace opens a placeholder unless it is doubled, and {@code [a](b)} is a link. */
    private void message(String field, String text) throws IOException {
        json.writeObjectFieldStart(field);
        json.writeStringField(
                "text", Markup.lines(text).replace("{", "{{").replace("}", "}}").replace("](", "] ("));
        json.writeEndObject();
    }
}
