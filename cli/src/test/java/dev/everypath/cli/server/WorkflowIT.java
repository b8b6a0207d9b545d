package dev.everypath.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WorkflowIT {
    @TempDir
    Path project;

    @Test
    void anAgentGoesFromABugToCoverageWithEveryTool() throws IOException {
        Path lock = Files.writeString(project.resolve("lock.pml"), Models.RACY_LOCK);
        Path profiles = Files.writeString(
                project.resolve("profiles.json"), Agent.json("""
        schema: 'everypath-profiles/1', profiles: {locks: {requirements: ['R1', 'R2', 'R3'], models: [{path: 'lock.pml', min_states: 5,
          properties: ['deadlock', {id: 'mutex', requirement: 'R1'}, {id: 'used', kind: 'reach', text: 'inside == 1', requirement: 'R2'}]}]}}""").toString());
        Object[] serve = {
            "serve",
            "--session-dir",
            project.resolve(".everypath"),
            "--allow-read",
            project,
            "--profiles",
            profiles,
            "--cleanup"
        };
        String digest;
        try (Agent agent = new Agent(serve)) {
            assertThat(agent.call("self_check", "canary: true").toString())
                    .contains("\"passed\":true", "free_cores", "free_memory_mb", "free_disk_mb");
            surveys(agent);
            String session = agent.call("mc_parse", "file: {path: ?}", lock)
                    .path("session_id")
                    .asText();
            assertThat(agent.call("mc_lint_property", "session_id: ?, formula: '<> insid == 1'", session)
                            .path("undefined"))
                    .hasToString("[\"insid\"]");
            assertThat(agent.call("mc_simulate", "session_id: ?, mode: 'random', steps: 7", session)
                            .path("steps_taken")
                            .asInt())
                    .isEqualTo(7);
            assertThat(agent.call("mc_estimate", "session_id: ?, ms: 60000", session)
                            .toString())
                    .contains("\"complete\":true", "free_cores");

            JsonNode failed = agent.call("mc_check", "session_id: ?", session);
            assertThat(failed.path("verdict").asText()).isEqualTo("violated");
            assertThat(follow(agent, failed).path("final_state").toString())
                    .contains("{\"var\":\"inside\",\"value\":2}");
            assertThat(agent.refusal("mc_conclude", "receipt: ?, status: 'verified'", failed.at("/receipt/sha256")))
                    .contains("'mutex' cannot be concluded as verified");
            triesTheFixInASandbox(agent, session, failed.at("/receipt/sha256").asText());

            Files.writeString(lock, Models.LOCK);
            assertThat(codes(agent.call("mc_check", "session_id: ?", session))).contains("SOURCE_CHANGED");
            assertThat(agent.refusal("mc_conclude", "receipt: ?", failed.at("/receipt/sha256")))
                    .contains("is stale");
            assertThat(agent.refusal("mc_check", "profile: 'locks', fairness: 'weak'"))
                    .contains("'fairness' does not go with a profile");
            JsonNode passed = agent.call("mc_check", "profile: 'locks', detail: 'full'");
            digest = passed.at("/receipt/sha256").asText();
            assertThat(passed.path("verdict").asText()).isEqualTo("verified");
            ObjectNode forged =
                    ((ObjectNode) passed.at("/receipt/document")).deepCopy().put("states", 99);
            assertThat(agent.refusal("mc_conclude", "receipt: ?", forged)).contains("has been altered");
            assertThat(agent.refusal("mc_conclude", "receipt: ?", "0".repeat(64)))
                    .contains("receipts that this server has issued");
            assertThat(follow(agent, passed).path("stored").findValuesAsText("status"))
                    .hasSize(4)
                    .containsOnly("verified");
            assertThat(agent.call("mc_coverage", "profile: 'locks'").toString())
                    .contains(
                            "\"complete\":false,\"covered\":3,\"total\":3",
                            "\"requirements_without_evidence\":[\"R3\"]");
            assertThat(agent.call("mc_manifest", "session_id: ?", session)
                            .at("/manifest/calls")
                            .findValuesAsText("tool"))
                    .startsWith("mc_parse", "mc_lint_property", "mc_simulate");
            assertThat(agent.toolsCalled)
                    .containsExactlyInAnyOrderElementsOf(agent.client.listTools().tools().stream()
                            .map(tool -> tool.name())
                            .toList());
        }

        try (Agent restarted = new Agent(serve)) {
            assertThat(restarted
                            .call("mc_coverage", "profile: 'locks'")
                            .path("covered")
                            .asInt())
                    .isEqualTo(3);
            assertThat(restarted.refusal("mc_conclude", "receipt: ?", digest))
                    .contains("receipts that this server has issued");

            Files.writeString(lock, Models.LOCK.replace("<= 1", "<= 2").replace("[2]", "[1]"));
            assertThat(restarted.call("mc_coverage", "profile: 'locks'").findValuesAsText("code"))
                    .hasSize(3)
                    .containsOnly("stale_source");
            JsonNode shrunk = restarted.call("mc_check", "profile: 'locks', since: ?", digest);
            assertThat(codes(shrunk)).containsExactly("BELOW_STATE_FLOOR", "PROPERTY_WEAKENED");
            JsonNode stored =
                    restarted.call("mc_conclude", "receipt: ?, properties: ['mutex']", shrunk.at("/receipt/sha256"));
            assertThat(stored.path("stored").toString()).contains("in_progress", "PROPERTY_WEAKENED");
        }
    }

    @Test
    void aPassSaysWhatWeakensIt() {
        try (Agent agent = new Agent("serve", "--session-dir", project, "--allow-java")) {
            JsonNode cut = agent.call("mc_check", "promela: ?, budget: {states: 50}", Models.ENDLESS);
            assertThat(codes(cut)).containsExactly("STATE_BUDGET", "NO_PROPERTY");
            assertThat(cut.at("/next_action/arguments/budget/states").asInt()).isEqualTo(200);
            assertThat(cut.findValuesAsText("advice")).hasSize(2);
            assertThat(agent.call("mc_check", "promela: ?, budget: {states: 60}", Models.ENDLESS)
                            .findValuesAsText("advice"))
                    .isEmpty();
            assertThat(codes(agent.call(
                            "mc_check", "promela: ?, store: 'bitstate', budget: {memory_mb: 8}", Models.LOCK)))
                    .contains("APPROXIMATE_STORE");
            assertThat(codes(agent.call(
                            "mc_check", "source: {kind: 'gts', text: ?}", "NODE INITIAL a (p)\nTRANS a -> a\n")))
                    .containsExactly("NO_PROPERTY");
            assertThat(agent.call("mc_check", "petri: " + Models.DOOR)
                            .path("verdict")
                            .asText())
                    .isEqualTo("verified");

            JsonNode java = agent.call("mc_check", "source: {kind: 'java', text: ?}", Models.COUNTER);
            assertThat(follow(agent, java).path("user_names")).hasToString("[\"up\",\"up\",\"up\",\"up\"]");
            JsonNode eased = agent.call(
                    "mc_check",
                    "source: {kind: 'java', text: ?}, since: ?",
                    Models.COUNTER.replace("n < limit", "true"),
                    java.at("/receipt/sha256"));
            assertThat(codes(eased)).containsExactly("PROPERTY_WEAKENED");
            assertThat(agent.call(
                                    "mc_check",
                                    "source: {kind: 'java', text: ?}",
                                    Models.COUNTER.replace("return n <", "System.exit(0); return n <"))
                            .at("/rejection/reason")
                            .asText())
                    .contains("would end the server");

            assertThat(agent.refusal(
                            "mc_check",
                            "source: {kind: 'java', text: ?}",
                            Models.COUNTER.replace("int n;", "int n; Counter(int size) {}")))
                    .endsWith("in 'args'.");

            JsonNode run = follow(agent, agent.call("mc_check", "promela: ?", Models.LONG_FAILURE));
            assertThat(run.path("prefix").size() + run.at("/omitted/prefix").asInt())
                    .isEqualTo(6002);
            assertThat(run.path("prefix").findValuesAsText("command")).endsWith("assert(false)");
            assertThat(agent.call(
                                    "mc_explain",
                                    "session_id: ?, counterexample_id: 'cex-1', from_step: 3000, to_step: 3002",
                                    run.path("session_id"))
                            .path("prefix")
                            .findValuesAsText("index"))
                    .containsExactly("3000", "3001", "3002");
        }
    }

    @Test
    void noConclusionRestsOnATrialOrOnAnotherText() {
        Object[] serve = {"serve", "--session-dir", project, "--allow-read", project};
        try (Agent agent = new Agent(serve)) {
            JsonNode nameless = agent.call("mc_check", "promela: ?", Models.LOCK);
            assertThat(nameless.at("/next_action/why").asText()).contains("with a 'name'");
            assertThat(agent.refusal("mc_conclude", "receipt: ?", nameless.at("/receipt/sha256")))
                    .contains("has no name");

            JsonNode file = agent.call("mc_sandbox", "session_id: ?, sandbox: 'trial'", nameless.path("session_id"))
                    .path("path");
            assertThat(codes(agent.call("mc_check", "file: {kind: 'promela', path: ?}", file)))
                    .containsExactly("SANDBOX");
            assertThat(codes(agent.call("mc_check", "promela: ?", "#include " + file)))
                    .containsExactly("SANDBOX");

            follow(
                    agent,
                    agent.call(
                            "mc_check",
                            "promela: ?, name: 'lock', since: ?",
                            Models.LOCK,
                            nameless.at("/receipt/sha256")));
            JsonNode racy = agent.call("mc_check", "promela: ?, name: 'lock'", Models.RACY_LOCK);
            agent.call("mc_conclude", "receipt: ?, properties: ['deadlock']", racy.at("/receipt/sha256"));
        }
        try (Agent restarted = new Agent(serve)) {
            assertThat(restarted.call("mc_coverage", "").toString())
                    .contains("\"complete\":false,\"covered\":1,\"total\":3");
        }
    }

    @Test
    void onlyAProfileCanLeaveOutOrRestateAModelsOwnProperty() throws IOException {
        Path lock = Files.writeString(project.resolve("lock.pml"), Models.LOCK);
        Path profiles = Files.writeString(
                project.resolve("profiles.json"),
                Agent.json(
                                "schema: 'everypath-profiles/1', profiles: {pinned: {models: [{path: 'lock.pml', properties: [{id: 'mutex', kind: 'ltl', text: 'G inside < 2'}]}]}}")
                        .toString());
        try (Agent agent =
                new Agent("serve", "--session-dir", project, "--allow-read", project, "--profiles", profiles)) {
            assertThat(agent.call("mc_check", "file: {path: ?}, properties: [{id: 'moves', kind: 'deadlock'}]", lock)
                            .at("/next_action/arguments"))
                    .hasToString("{\"properties\":[{\"id\":\"mutex\"}]}");

            follow(agent, agent.call("mc_check", "profile: 'pinned'"));
            assertThat(agent.call("mc_coverage", "profile: 'pinned'")
                            .path("complete")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void aWalkThatNeverReturnsIsGivenUp() {
        try (Agent agent = new Agent("serve", "--session-dir", project, "--allow-java", "--max-ms", 2000)) {
            JsonNode session = agent.call(
                            "mc_parse",
                            "source: {kind: 'java', text: ?}",
                            Models.COUNTER.replace("n = (n + 1) % 6;", "while (n == 0) { Thread.onSpinWait(); }"))
                    .path("session_id");

            assertThat(agent.refusal("mc_simulate", "session_id: ?, mode: 'random'", session))
                    .contains("look for an endless loop");
        }
    }

    @Test
    void asMcdItHasTheSevenToolsAndTheirResults() {
        try (Agent agent = new Agent("mcd", "serve", "-session-dir", project, "-max-states=1000")) {
            assertThat(agent.client.getServerInfo().name()).isEqualTo("mcd");
            assertThat(agent.client.listTools().tools()).hasSize(7);

            JsonNode parsed = agent.call("mc_parse", "petri: " + Models.DOOR);
            assertThat(parsed.toString())
                    .contains(
                            "\"schema\":\"mcd-ir/1\"",
                            "\"name\":\"model\"",
                            "{\"element\":\"globals[0]\",\"file\":\"inline:petri\"");
            assertThat(parsed.path("session_id").asText()).matches("s\\d{8}-\\d{6}-\\d{4}");
            assertThat(Path.of(parsed.path("ir_path").asText()))
                    .hasFileName("ir-1.json")
                    .isNotEmptyFile();

            JsonNode checked = agent.call(
                    "mc_check",
                    "ir: ?, aggregate: true, no_timing: true, properties: [{id: 'stays', kind: 'invariant', expr: 'shut'}, {id: 'opens', kind: 'ltl', formula: '[] <> ajar'}]",
                    parsed.path("ir"));
            assertThat(checked.path("properties").findValuesAsText("status")).containsExactly("violated", "verified");
            assertThat(checked.at("/properties/0/counterexample").toString())
                    .contains("\"id\":\"cex-1\"", "\"summary\":\"open\",\"steps\":1,\"user_names\":[\"open\"]");
            assertThat(checked.toString())
                    .contains("\"aggregate\":{\"status\":\"violated\"", "\"budget_applied\":{\"states\":1000,")
                    .doesNotContain("receipt", "time_ms");
            assertThat(agent.call(
                                    "mc_simulate",
                                    "session_id: ?, mode: 'guided', edges: ['init/0', 'open']",
                                    checked.path("session_id"))
                            .toString())
                    .contains("edge not enabled", "\"enabled_at_stop\":[\"init/1\"]");

            assertThat(agent.call("mc_check", "promela: 'byte b = 255; init { b++ }'")
                            .findValuesAsText("status"))
                    .containsOnly("invalid-model");
            assertThat(agent.call("mc_parse", "promela: 'init { b++ }'")
                            .path("rejection")
                            .toString())
                    .startsWith("{\"kind\":\"semantic\",\"construct\":\"promela\",\"file\":\"inline\",\"line\":1");
            assertThat(agent.call("mc_parse", "petri: " + Models.DOOR.replace("initial: 1", "initial: -1"))
                            .at("/rejection/construct")
                            .asText())
                    .isEqualTo("places[0].initial");
            assertThat(agent.refusal("mc_estimate", "ir: {schema: 'mcd-ir/1'}")).startsWith("rejected input (ir):");
        }
    }

    private void surveys(Agent agent) throws IOException {
        Path more = Files.createDirectory(project.resolve("more"));
        for (String name : List.of("a", "b")) {
            Files.writeString(more.resolve(name + ".pml"), "byte x[SIZE]; init { skip }");
        }
        Files.writeString(more.resolve("c.pml"), "init {");

        JsonNode survey = agent.call("mc_survey", "paths: [?]", project);

        assertThat(survey.toString())
                .startsWith("{\"total\":4,\"parsed\":1,\"blocked\":3")
                .containsPattern("SIZE[^}]*\"count\":2.*\"count\":1");
        assertThat(agent.call("mc_survey", "paths: [?], defines: {SIZE: '2'}", project)
                        .path("parsed")
                        .asInt())
                .isEqualTo(3);
    }

    private static void triesTheFixInASandbox(Agent agent, String session, String failedReceipt) {
        assertThat(agent.refusal(
                        "mc_sandbox", "session_id: ?, sandbox: 'fix', edits: [{find: 'inside', replace: ''}]", session))
                .contains("more than once");
        agent.call(
                "mc_sandbox",
                "session_id: ?, sandbox: 'fix', edits: [{find: ?, replace: ?}]",
                session,
                Models.RACE,
                Models.NO_RACE);

        JsonNode tried = agent.call("mc_check", "session_id: ?, sandbox: 'fix', since: ?", session, failedReceipt);

        assertThat(tried.at("/since/newly_verified")).hasToString("[\"mutex\"]");
        assertThat(tried.path("verdict").asText()).isEqualTo("incomplete");
        assertThat(codes(tried)).containsExactly("SANDBOX");
        assertThat(agent.refusal("mc_conclude", "receipt: ?", tried.at("/receipt/sha256")))
                .contains("a sandbox's, and no evidence");
        assertThat(agent.call("mc_sandbox", "session_id: ?, sandbox: 'fix', delete: true", session)
                        .path("sandboxes"))
                .isEmpty();
    }

    private static JsonNode follow(Agent agent, JsonNode result) {
        String arguments = result.at("/next_action/arguments").toString();
        return agent.call(result.at("/next_action/tool").asText(), arguments.substring(1, arguments.length() - 1));
    }

    private static List<String> codes(JsonNode result) {
        return result.path("incomplete").findValuesAsText("code");
    }
}
