package dev.everypath.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.everypath.cli.internal.Checker;
import dev.everypath.cli.internal.Main;
import dev.everypath.mcp.internal.json.Json;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One {@code check --json} that has been run in this JVM. */
record Outcome(int exitCode, JsonNode report, String err) {
    static Outcome here(Object... words) {
        return of(ClusterOptions.of(strings(words)), Checker.HERE);
    }

    static Outcome onSpark(Tuning tuning, Object... words) {
        ClusterOptions options = ClusterOptions.of(strings(words));
        return of(options, new ClusterChecker(options, LocalSpark.CONTEXT, tuning));
    }

    /** With a context of its own. */
    static Outcome submitted(Object... words) {
        ClusterOptions options = ClusterOptions.of(strings(words));
        return of(options, new ClusterChecker(options));
    }

    /** All that must not depend on where a complete search has run. Of a run, that is its length. */
    List<String> findings() {
        List<String> findings = new ArrayList<>(List.of(exitCode + " " + report.at("/search/stop") + report.path("net")
                + report.path("coverage").findValuesAsText("fired")
                + report.path("warnings").size()));
        for (JsonNode property : report.path("properties")) {
            findings.add(Stream.of(
                                    "/id",
                                    "/status",
                                    "/evidence",
                                    "/value",
                                    "/counters/states",
                                    "/counters/transitions",
                                    "/counters/depth")
                            .map(field -> property.at(field).asText())
                            .toList()
                    + " " + property.at("/counterexample/steps").size() + " "
                    + property.at("/witness/steps").size());
        }
        return findings;
    }

    long states() {
        return report.at("/properties/0/counters/states").asLong();
    }

    int jobs() {
        Matcher jobs = Pattern.compile("Spark ran (\\d+) job").matcher(err);
        assertThat(jobs.find()).as(err).isTrue();
        return Integer.parseInt(jobs.group(1));
    }

    private static String[] strings(Object... words) {
        return Stream.concat(Stream.of(words), Stream.of("--json"))
                .map(String::valueOf)
                .toArray(String[]::new);
    }

    private static Outcome of(ClusterOptions options, Checker checker) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int exitCode = Main.run(options.ofCheck(), checker, new PrintWriter(out), new PrintWriter(err));
        assertThat(exitCode).as("%s", err).isNotEqualTo(70);
        return new Outcome(exitCode, Json.own(out.toString()), err.toString());
    }
}
