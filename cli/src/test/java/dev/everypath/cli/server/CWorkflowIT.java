package dev.everypath.cli.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.everypath.cli.Installed;
import dev.everypath.mcp.internal.json.Json;
import io.modelcontextprotocol.spec.McpSchema;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** An agent and the real Frama-C. A goal that must stay open is given one second. */
@EnabledIf(value = Installed.FRAMA_C, disabledReason = Installed.NO_FRAMA_C)
@Timeout(600)
class CWorkflowIT {
    private static final String TWICE = """
        /*@ requires 0 <= n <= 100;
            assigns \\nothing;
            ensures \\result == 2 * n; */
        int twice(int n)
        {
            int total = 0;
            for (int i = 0; i < n; i++) {
                total += 2;
            }
            return total;
        }
        """;
    private static final String CHAIN = """
        /*@ assigns \\nothing; ensures \\result == 1; */
        int leaf(void) { return 1; }
        /*@ assigns \\nothing; ensures \\result >= 1; */
        int middle(void) { return leaf(); }
        /*@ assigns \\nothing; ensures \\result >= 0; */
        int top(void) { return middle(); }
        """;
    private static final String ONE = "/*@ assigns \\nothing; ensures \\result == 1; */ int one(void) { return 1; }\n";

    @TempDir
    static Path project;

    @TempDir
    static Path elsewhere;

    private static Agent agent;

    @BeforeAll
    static void serve() {
        agent = new Agent(
                "serve",
                "--frama-c",
                "--allow-e-acsl",
                "--allow-read",
                project,
                "--session-dir",
                project.resolve(".everypath"));
    }

    @AfterAll
    static void stop() {
        agent.close();
    }

    @Test
    void evaFindsAnAccessOutOfBoundsAndGivesTheValues() throws IOException {
        Path file = write("table.c", """
            int table[4];
            int main(void) {
                for (int i = 0; i <= 4; i++)
                    table[i] = i;
                return 0;
            }
            """);

        JsonNode result = agent.call("check", "files: [?], want: ['eva']", file);

        assertThat(codes(result)).containsExactly("ALARM_NOT_VALID", "WP_NOT_REQUESTED");
        JsonNode alarm = follow(result.path("recommended_next_call")).at("/alarms/0");
        assertThat(alarm.toString()).contains("\"predicate\":\"i < 4\"", "\"line\":4", "\"i\":\"{0; 1; 2; 3; 4}\"");
        assertThat(agent.call("context", "want: ['eva_value'], file: 'table.c', line: 4, column: 15")
                        .at("/eva_value/0")
                        .toString())
                .contains("\"vBefore\":\"{0; 1; 2; 3; 4}\"", "\"vAfter\":\"{0; 1; 2; 3}\"");
        assertThat(agent.call("list", "kind: 'globals'").findValuesAsText("name"))
                .containsExactly("table");
    }

    @Test
    void aLoopIsProvedByAnInvariantFromASandbox() throws IOException {
        Path file = write("twice.c", TWICE);
        JsonNode open = agent.call("check", "files: [?], timeout: 1", file);
        assertThat(codes(open)).contains("GOAL_NOT_VALID");
        assertThat(agent.call("get_wp_goals", "want: 'vc', function: 'twice'")
                        .at("/vc/0")
                        .asText())
                .startsWith("Goal Post-condition");
        JsonNode frame = follow(open.path("recommended_next_call")).at("/annotations/0");
        assertThat(frame.path("acsl").asText()).isEqualTo("loop assigns total, i;");

        agent.call("create_sandbox", "function: 'twice', experiment_id: 'try'");
        String inject = "sandbox_name: 'try:twice', annotations: [?, {kind: 'loop_invariant', acsl: ?}]";
        assertThat(agent.call("inject_all_annotations", inject, frame, "0 <= j").toString())
                .contains("\"applied\":false", "annotations[1]", "\"line\":7", "unbound logic variable j");
        agent.call("inject_all_annotations", inject, frame, "0 <= i <= n && total == 2 * i");
        JsonNode trial = agent.call("run_wp", "sandbox_name: 'try:twice'");
        assertThat(codes(trial)).containsExactly("SANDBOX");
        assertThat(refusalToConclude("twice", trial)).contains("a sandbox's");

        follow(trial.path("recommended_next_call"));
        agent.call("delete_sandbox", "sandbox_name: 'try:twice'");
        JsonNode proved = agent.call("check", "function: 'twice', since: ?", digest(open));

        assertThat(proved.path("verdict").asText()).isEqualTo("proved");
        assertThat(Json.strings(proved.at("/since/newly_proved"))).contains("twice: ensures \\result == 2 * \\old(n)");
        assertThat(proved.at("/limits/0").asText()).contains("not shown that twice will return");
        assertThat(file).hasContent(TWICE);
    }

    @Test
    void aProgramIsConcludedFromItsCalleesUpAndGoesStaleWithAnEdit() throws IOException {
        agent.call("reload_project", "files: [?]", write("chain.c", CHAIN));
        JsonNode early = agent.call("check", "function: 'middle'");
        assertThat(codes(early)).containsExactly("UNPROVED_ASSUMPTION", "ASSUMED_CALLEE_CONTRACT");
        assertThat(refusalToConclude("middle", early)).contains("rests on leaf");

        for (String function : List.of("leaf", "middle", "top")) {
            JsonNode next = agent.call("verify_program_step", "").path("next_action");
            assertThat(next.at("/arguments/function").asText()).isEqualTo(function);
            assertThat(agent.refusal("reload_project", "")).contains("locked");
            follow(follow(next).path("recommended_next_call"));
        }
        assertThat(agent.call("verify_program_step", "").path("status").asText())
                .isEqualTo("done");
        assertThat(agent.call("proof_coverage", "").toString()).contains("\"complete\":true", "\"covered\":3");

        write("chain.c", CHAIN.replace("\\result == 1", "\\result >= 1"));

        JsonNode stale = agent.call("proof_coverage", "");
        assertThat(stale.findValuesAsText("reason")).containsExactly("stale_source", "stale_source", "stale_source");
        assertThat(stale.at("/functions/0").findValuesAsText("code")).contains("stale_contract");
        assertThat(follow(agent.call("check", "function: 'leaf'").path("recommended_next_call"))
                        .at("/flags/0")
                        .asText())
                .startsWith("PROPERTY_WEAKENED");
    }

    @Test
    void anAlteredAFilteredAndATooSmallRunAreNoEvidence() throws IOException {
        agent.call(
                "reload_project",
                "verify_profile: 'many', verify_profiles: {many: {sources: [?], functions: ['one'], model: 'Typed+nocast', provers: ['cvc4'], timeout_seconds: 5, min_goals: 3}}",
                write("one.c", ONE));

        JsonNode filtered = agent.call("run_wp", "prop: '@ensures', detail: 'full'");
        assertThat(refusalToConclude("one", filtered)).contains("GOAL_FILTER");

        ObjectNode altered = filtered.path("proof_receipt").deepCopy();
        altered.putArray("incomplete");
        assertThat(agent.refusal(
                        "store_function_conclusion", "function: 'one', status: 'verified', proof_receipt: ?", altered))
                .contains("altered");

        assertThat(agent.refusal("run_wp", "verify_profile: 'many', timeout: 1"))
                .contains("profile");
        assertThat(agent.refusal("run_wp", "verify_profile: 'many'"))
                .contains("2 goals, and the profile expects at least 3");
        assertThat(refusalToConclude("one", agent.call("check", "verify_profile: 'many'")))
                .contains("BELOW_GOAL_FLOOR");
        assertThat(agent.call("proof_coverage", "").findValuesAsText("reason")).containsExactly("missing_conclusion");
    }

    @Test
    void theMainProjectTakesNothingThatChangesAPromise() throws IOException {
        agent.call("reload_project", "files: [?]", write("promise.c", ONE.replace("{ ", "{\n")));
        String inject = "function: 'one', dry_run: true, annotations: [{kind: ?, acsl: ?, line: 2}]";

        assertThat(agent.refusal("inject_all_annotations", inject, "requires", "\\false"))
                .contains("only a person");
        assertThat(agent.refusal("inject_all_annotations", inject, "ensures", "\\true"))
                .contains("only a person");
        Map.of(
                        List.of("assigns", "\\nothing; ensures \\true"), "it would add 'ensures",
                        List.of("lemma", "fine: \\true; axiomatic A { axiom bad: \\false; } lemma too: \\true"),
                                "definitions belong|nothing would check",
                        List.of("assert", "\\true; */ return 2; /*"), "cannot have",
                        List.of("ghost", "for (int k = 0; k < 2; k++) {}"), "cannot loop")
                .forEach((annotation, cause) -> assertThat(
                                agent.call("inject_all_annotations", inject, annotation.get(0), annotation.get(1))
                                        .at("/failures/0/error")
                                        .asText())
                        .containsPattern(cause));
    }

    @Test
    void ghostCodeCannotMakeAnAssertionOfTheSourceTrue() throws IOException {
        agent.call("reload_project", "files: [?]", write("ghosts.c", """
            //@ ghost int locked;
            void f(int a) {
                {
                    int unused = 0;
                    //@ assert a == 1 && locked == 0;
                }
            }
            """));
        String inject = "function: 'f', dry_run: true, annotations: [{kind: 'ghost', acsl: ?, line: 4}]";

        assertThat(agent.call("inject_all_annotations", inject, "int a = 1;").toString())
                .contains("needs a name that the program does not have");
        assertThat(agent.call("inject_all_annotations", inject, "locked = 0;").toString())
                .contains("not to 'locked'");
        assertThat(agent.call("inject_all_annotations", inject, "int seen[2]; seen[0] = a > 0 && locked;")
                        .toString())
                .contains("\"ok\":true");
    }

    @Test
    void aCallThatMayComeBeforeOrAfterAnOperandIsAGap() throws IOException {
        JsonNode result = agent.call("check", "files: [?], want: ['eva'], detail: 'full'", write("order.c", """
            int g, a[4];
            /*@ assigns g; */ int writes(void);
            /*@ assigns \\nothing; */ int pure(int x, int y);
            int operand(void) { return g - writes(); }
            void subscript(void) { a[g] = writes(); }
            void compound(void) { g += writes(); }
            int argument(void) { return pure(writes(), pure(1, 2)); }
            int initial(void) { int y = writes() + g; return y; }
            int nested(int *p) { return *p - (writes() && 1); }
            int alone(int x, int *p) { g = writes(); *p = writes(); a[x] = writes(); g = writes() + 1; return pure(writes(), x); }
            int named(void) { int tmp = writes(); return g - tmp; }
            int harmless(void) { return g - pure(g, 1); }
            int ordered(void) { return g && writes(); }
            """));

        assertThat(result.at("/incomplete/0/code").asText()).isEqualTo("EVALUATION_ORDER");
        assertThat(Json.strings(result.at("/incomplete/0/properties")))
                .containsExactlyInAnyOrder("operand", "subscript", "compound", "argument", "initial", "nested");
    }

    @Test
    void eAcslShowsAConcreteViolation() throws IOException {
        agent.call("reload_project", "files: [?]", write("half.c", """
            /*@ ensures \\result * 2 == n; */
            int half(int n) { return n / 2; }
            int main(int count, char **words) { half(count + 6); return 0; }
            """));

        JsonNode violation = agent.call("run_e_acsl", "").path("violation");

        assertThat(violation.toString()).contains("\"kind\":\"postcondition\"", "\"function\":\"half\"", "\"line\":1");
        assertThat(violation.path("values")).isEqualTo(Agent.json("?: '7', ?: '3'", "\\old(n)", "\\result"));
        assertThat(agent.call("run_e_acsl", "args: ['one word; no command']").toString())
                .contains("\"outcome\":\"clean\"", "proves nothing");
    }

    @Test
    void aProgramDiesWhenItsCallIsCancelled() throws IOException, InterruptedException {
        agent.call("reload_project", "files: [?]", write("endless.c", "int main(void) { for (;;) {} }\n"));
        agent.send(
                new McpSchema.JSONRPCRequest("tools/call", "endless", Agent.json("name: 'run_e_acsl', arguments: {}")));
        Optional<ProcessHandle> program = Optional.empty();
        while (program.isEmpty()) {
            Thread.sleep(100);
            program = ProcessHandle.current()
                    .descendants()
                    .filter(one -> one.info().command().orElse("").endsWith("/checked"))
                    .findFirst();
        }

        agent.send(new McpSchema.JSONRPCNotification("notifications/cancelled", Agent.json("requestId: 'endless'")));

        // Its own deadline is a minute.
        for (int looks = 0; looks < 400 && program.get().info().command().isPresent(); looks++) {
            Thread.sleep(100);
        }
        assertThat(program.get().info().command()).isEmpty();
    }

    @Test
    void badInputIsLocatedOrRefusedAndTellsNothingOfOtherFolders() throws IOException {
        Path secret = Files.writeString(elsewhere.resolve("secret.h"), "password\n");
        Path broken =
                write("broken.c", "/*@ assigns \\nothing;\n    ensures \\result == y; */\nint f(void) { return 0; }\n");

        assertThat(agent.call("check", "files: [?]", broken).path("reload").toString())
                .contains("\"line\":2", "unbound logic variable y");
        assertThat(agent.call(
                                "parse_surface",
                                "files: [?, ?, ?]",
                                broken,
                                write("fine.c", ONE),
                                write("poll.c", "#include <sys/epoll.h>\n"))
                        .findValuesAsText("category"))
                .containsExactlyInAnyOrder("undeclared_name", "header_not_found");
        assertThat(agent.refusal("check", "files: [?], defines: ['N=$(id)']", broken))
                .contains("shell character '$'");
        assertThat(agent.refusal("check", "files: [?]", secret)).contains("--allow-read");
        assertThat(agent.refusal("check", "source: ?", "#include \"" + secret + "\"\n"))
                .doesNotContain("password")
                .isEqualTo(agent.refusal("check", "source: ?", "#include \"" + elsewhere.resolve("absent.h") + "\"\n"));
    }

    @Test
    void theCanaryPasses() {
        assertThat(agent.call("self_check", "canary: true")
                        .at("/frama_c/canary/passed")
                        .asBoolean())
                .isTrue();
    }

    private static Path write(String name, String text) throws IOException {
        return Files.writeString(project.resolve(name), text);
    }

    private static JsonNode follow(JsonNode call) {
        String arguments = call.path("arguments").toString();
        return agent.call(call.path("tool").asText(), arguments.substring(1, arguments.length() - 1));
    }

    private static String refusalToConclude(String function, JsonNode result) {
        return agent.refusal(
                "store_function_conclusion",
                "function: ?, status: 'verified', proof_receipt_sha256: ?",
                function,
                digest(result));
    }

    private static String digest(JsonNode result) {
        return result.at("/proof_receipt/sha256").asText();
    }

    private static List<String> codes(JsonNode result) {
        return result.path("incomplete").findValuesAsText("code");
    }
}
