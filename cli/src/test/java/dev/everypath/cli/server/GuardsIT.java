package dev.everypath.cli.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One server refuses all of this, and so shows that it goes on serving. */
@Timeout(300)
class GuardsIT {
    private static final String SECRET = "classified";

    @TempDir
    static Path root;

    private static Path allowed;
    private static Path outside;
    private static Agent agent;

    @BeforeAll
    static void start() throws IOException {
        allowed = Files.createDirectory(root.resolve("models"));
        outside = Files.writeString(
                Files.createDirectory(root.resolve("models-private")).resolve("secret.pml"), SECRET + " !!");
        agent = new Agent(
                "serve",
                "--session-dir",
                root.resolve("sessions"),
                "--allow-read",
                allowed,
                "--max-depth",
                5000,
                "--max-input-bytes",
                4000,
                "--max-output-bytes",
                60_000,
                "--max-workers",
                1);
    }

    @AfterAll
    static void stop() {
        agent.close();
    }

    @Test
    void noFileOutsideIsRead() throws IOException {
        Path link = Files.createSymbolicLink(allowed.resolve("link.pml"), outside);
        Path door = Files.createSymbolicLink(allowed.resolve("door"), outside.getParent());
        List<Object> ways = List.of(
                outside,
                link,
                door.resolve("secret.pml"),
                allowed + "/../models-private/secret.pml",
                door + "/../models-private/secret.pml",
                outside + ".missing");
        for (Object way : ways) {
            assertThat(agent.refusal("mc_parse", "file: {kind: 'promela', path: ?}", way))
                    .contains("outside the folders");
            assertThat(agent.refusal("mc_survey", "paths: [?]", way)).contains("outside the folders");
            String include = "#include \"" + way + "\"\n";
            Path including = Files.writeString(allowed.resolve("including.pml"), include);
            for (JsonNode result : List.of(
                    agent.call("mc_parse", "promela: ?", include),
                    agent.call("mc_check", "file: {path: ?}", including),
                    agent.call(
                            "mc_check",
                            "promela: ?, properties: [{id: 'p', kind: 'invariant', expr: ?}]",
                            Models.LOCK,
                            include))) {
                assertThat(result.at("/rejection/reason").asText())
                        .contains("outside the folders")
                        .doesNotContain(SECRET);
            }
        }
        assertThat(agent.call("mc_survey", "paths: [?], detail: 'full'", allowed)
                        .toString())
                .contains("outside the folders")
                .doesNotContain(SECRET);

        Files.writeString(allowed.resolve("part.h"), Models.LOCK);
        assertThat(agent.call(
                                "mc_parse",
                                "file: {path: ?}",
                                Files.writeString(allowed.resolve("whole.pml"), "#include \"part.h\""))
                        .path("outcome")
                        .asText())
                .isEqualTo("ir");
    }

    @Test
    void noLinkInASessionIsFollowed() throws IOException {
        JsonNode failed = agent.call("mc_check", "promela: ?", Models.RACY_LOCK);
        JsonNode session = failed.path("session_id");
        Path folder = Path.of(failed.path("report_path").asText()).getParent();
        Files.delete(folder.resolve("cex/cex-1.json"));
        Files.createSymbolicLink(folder.resolve("cex/cex-1.json"), outside);
        Files.createSymbolicLink(folder.resolve("check-2.json"), outside);
        Files.createSymbolicLink(folder.resolve("sandboxes"), outside.getParent());

        assertThat(agent.refusal("mc_explain", "session_id: ?, counterexample_id: 'cex-1'", session))
                .contains("replaced by a link")
                .doesNotContain(SECRET);
        assertThat(agent.refusal("mc_check", "session_id: ?", session)).contains("replaced by a link");
        assertThat(agent.refusal("mc_sandbox", "session_id: ?, sandbox: 'new'", session))
                .contains("replaced by a link");
        assertThat(agent.refusal("mc_sandbox", "session_id: ?, sandbox: '../new'", session))
                .contains("pattern");
        assertThat(agent.refusal("mc_explain", "session_id: ?, counterexample_id: '../check-1'", session))
                .contains("has no run");
        assertThat(agent.refusal("mc_manifest", "session_id: '..'")).contains("there is no session");
        assertThat(outside).hasContent(SECRET + " !!");
        assertThat(outside.getParent().toFile().list()).containsExactly("secret.pml");
    }

    @Test
    void noBudgetLiftsACeiling() {
        String counter = "int n; active proctype P() { do :: n++ od }";
        for (String huge : List.of("5001", "9223372036854775807", "18446744073709551617", "1e30")) {
            JsonNode search = agent.call(
                            "mc_check",
                            "promela: ?, workers: 99, budget: {depth: " + huge + ", ms: " + huge + ", memory_mb: "
                                    + huge + "}",
                            counter)
                    .path("search");
            assertThat(search.at("/budget_applied/depth").asInt()).isEqualTo(5000);
            assertThat(search.path("budget_notes")).hasSize(2);
            assertThat(search.path("stop").asText()).startsWith("depth budget");
        }
        assertThat(agent.refusal("mc_check", "promela: ?, budget: {depth: -1}", counter))
                .contains("cannot be negative");
        assertThat(agent.refusal("mc_check", "promela: ?, workers: -1", counter))
                .contains("cannot be negative");
        assertThat(agent.call("mc_check", "promela: ?, budget: {depth: 0}", counter)
                        .at("/search/budget_applied/depth")
                        .asInt())
                .isEqualTo(5000);
    }

    @Test
    void oversizedInputAndOutputAreRefusedWhole() throws IOException {
        String large = Models.LOCK + " ".repeat(4000);
        Files.writeString(allowed.resolve("large.h"), large);
        JsonNode inline = agent.call("mc_parse", "promela: ?", large);
        assertThat(inline.toString()).contains("input-too-large").doesNotContain("session_id");
        assertThat(agent.call("mc_parse", "file: {path: ?}", allowed.resolve("large.h"))
                        .at("/rejection/kind")
                        .asText())
                .isEqualTo("input-too-large");
        assertThat(agent.call("mc_parse", "promela: ?", "#include \"" + allowed.resolve("large.h") + "\"")
                        .at("/rejection/kind")
                        .asText())
                .isEqualTo("input-too-large");
        assertThatThrownBy(() -> agent.call("mc_parse", "promela: ?", " ".repeat(3 << 20)))
                .hasMessageContaining("was not read");

        JsonNode parsed = agent.call("mc_parse", "promela: ?", Models.LONG_FAILURE.replace("3000", "1000"));
        assertThat(agent.refusal("mc_check", "session_id: ?", parsed.path("session_id")))
                .contains("the report is over 60,000 bytes");
        assertThat(Path.of(parsed.path("ir_path").asText()).getParent().toFile().list())
                .containsExactlyInAnyOrder("ir-1.json", "manifest.json");
    }

    @Test
    void mistakenCallsAreToldWhatIsWrong() {
        assertThat(agent.refusal("mc_check", "source: {kind: 'java', text: ?}", Models.COUNTER))
                .contains("--allow-java");
        assertThat(agent.refusal("mc_check", "")).contains("give a 'session_id', or a model");
        assertThat(agent.refusal("mc_parse", "promela: 'x', petri: {}")).contains("exactly one of");
        assertThat(agent.refusal("mc_check", "promela: ?, sweep: true", Models.LOCK))
                .contains("'sweep'");
        assertThat(agent.refusal("mc_check", "promela: ?, properties: [{id: 'p', kind: 'ctl'}]", Models.LOCK))
                .contains("needs a 'formula'");
        assertThat(agent.refusal("mc_check", "promela: ?, properties: [{id: 'mutx'}]", Models.LOCK))
                .contains("did you mean 'mutex'?");
        assertThat(agent.refusal("mc_check", "promela: ?, properties: [{id: 'assert', kind: 'deadlock'}]", Models.LOCK))
                .contains("the model's assertions");
        assertThat(agent.call(
                                "mc_check",
                                "promela: ?, properties: [{id: 'p', kind: 'ltl', formula: '[] ('}]",
                                Models.LOCK)
                        .at("/rejection/construct")
                        .asText())
                .isEqualTo("formula");
    }

    @Test
    void aConditionCanBeAsHighAsInAnIr() {
        String condition = "{op: 'not', args: [".repeat(120) + "{op: 'var', var: 'taken'}" + "]}".repeat(120);

        assertThat(agent.call(
                                "mc_check",
                                "promela: ?, properties: [{id: 'p', kind: 'reach', expr: " + condition + "}]",
                                Models.LOCK)
                        .at("/properties/0/status")
                        .asText())
                .isEqualTo("verified");
    }

    @Test
    void aComplaintAboutArgumentsIsShortAndNullStandsForNone() {
        assertThat(agent.refusal(
                        "mc_check",
                        "promela: ?, properties: ?",
                        Models.LOCK,
                        Collections.nCopies(2000, Map.of("name", "p"))))
                .startsWith("the arguments do not fit the schema of mc_check")
                .hasSizeLessThan(3000);
        assertThat(agent.call("mc_check", "promela: ?, properties: null, session_id: null", Models.LOCK)
                        .path("verdict")
                        .asText())
                .isEqualTo("verified");
    }

    @Test
    void aLongCheckSendsProgressAndStopsWhenItIsCancelled() throws InterruptedException {
        JsonNode session = agent.call("mc_parse", "promela: ?", Models.ENDLESS).path("session_id");
        agent.send(new McpSchema.JSONRPCRequest(
                "tools/call",
                "long",
                Agent.json(
                        "name: 'mc_check', _meta: {progressToken: 't'}, arguments: {session_id: ?, store: 'bitstate', budget: {states: 1e12, ms: 1e9, memory_mb: 512}}",
                        session)));
        assertThat(agent.progress.take().message()).contains("states");

        agent.send(new McpSchema.JSONRPCNotification("notifications/cancelled", Agent.json("requestId: 'long'")));

        while (!agent.call("mc_manifest", "session_id: ?", session)
                .findValuesAsText("error")
                .contains("the call was cancelled")) {
            Thread.sleep(100);
        }
        assertThat(agent.call("self_check", "").at("/capacity/searches_running").asInt())
                .isZero();
    }

    @Test
    void twentyCallsAtOnceEachGetTheirOwnAnswer() throws Exception {
        String counter = "int n; active proctype P() { end: do :: n < 100 -> n++ od }";
        JsonNode session = agent.call("mc_parse", "promela: ?", counter).path("session_id");
        List<Callable<JsonNode>> calls = IntStream.range(0, 20)
                .<Callable<JsonNode>>mapToObj(limit -> () -> agent.call(
                        "mc_check",
                        "session_id: ?, properties: [{id: 'p', kind: 'invariant', expr: ?}]",
                        session,
                        "n <= " + limit))
                .toList();

        ExecutorService threads = Executors.newFixedThreadPool(20);
        List<Future<JsonNode>> answers = threads.invokeAll(calls);
        threads.shutdown();

        Set<String> reports = new HashSet<>();
        for (int limit = 0; limit < 20; limit++) {
            assertThat(answers.get(limit)
                            .get()
                            .at("/properties/0/counterexample/steps")
                            .asInt())
                    .isEqualTo(2 * limit + 2);
            reports.add(answers.get(limit).get().path("report_path").asText());
        }
        assertThat(reports).hasSize(20);
        assertThat(agent.call("mc_manifest", "session_id: ?, detail: 'full'", session)
                        .at("/manifest/calls"))
                .hasSize(21);
    }
}
