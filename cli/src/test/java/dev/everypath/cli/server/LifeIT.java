package dev.everypath.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How the server's process starts and ends, seen through its bare streams. */
@Timeout(300)
class LifeIT {
    @TempDir
    Path sessions;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSearchEndsWithItsClientOrWithASignal(boolean bySignal) throws IOException, InterruptedException {
        Process server = new ProcessBuilder(Agent.command("serve", "--session-dir", sessions, "--cleanup")).start();
        try {
            BufferedReader replies = server.inputReader(UTF_8);
            send(
                    server,
                    "id: 1, method: 'initialize', params: {protocolVersion: '2025-11-25', capabilities: {}, clientInfo: {name: 'test', version: '1'}}");
            assertThat(replies.readLine()).contains("\"name\":\"everypath\"");
            send(server, "method: 'notifications/initialized'");
            server.outputWriter(UTF_8).write("{\"id\": 2, oops\n");
            send(
                    server,
                    "id: 3, method: 'tools/call', params: {name: 'mc_check', _meta: {progressToken: 1}, arguments: {promela: ?, store: 'bitstate', budget: {states: 1e12, ms: 1e9, memory_mb: 512}}}",
                    Models.ENDLESS);
            assertThat(replies.readLine()).contains("\"id\":2", "-32700");
            assertThat(replies.readLine()).contains("notifications/progress");
            assertThat(sessions).isNotEmptyDirectory();

            if (bySignal) {
                server.toHandle().destroy();
            } else {
                server.getOutputStream().close();
            }

            assertThat(replies.lines()).allMatch(line -> line.contains("notifications/progress"));
            assertThat(server.waitFor()).isZero();
            assertThat(server.errorReader(UTF_8).lines())
                    .singleElement()
                    .asString()
                    .contains(sessions.toRealPath().toString());
            assertThat(sessions).isEmptyDirectory();
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void noRequestWaitsForAHandshake() throws IOException {
        Process server = new ProcessBuilder(Agent.command("serve", "--session-dir", sessions)).start();
        try {
            BufferedReader replies = server.inputReader(UTF_8);
            send(server, "id: 1, method: 'ping'");
            assertThat(replies.readLine()).contains("\"id\":1,\"result\":{}");
            send(server, "id: 2, method: 'tools/list'");
            assertThat(replies.readLine()).contains("send 'initialize' first");
            send(
                    server,
                    "id: 3, method: 'initialize', params: {protocolVersion: '2025-11-25', capabilities: {}, clientInfo: {name: 'test', version: '1'}}");
            assertThat(replies.readLine()).contains("\"id\":3,\"result\"");
            send(server, "id: 4, method: 'tools/list'");
            assertThat(replies.readLine()).contains("mc_check");
        } finally {
            server.destroyForcibly();
        }
    }

    @Test
    void aBadFlagEndsItAsTheCommandThatItStandsFor() throws IOException, InterruptedException {
        assertThat(new ProcessBuilder(Agent.command("serve", "--allow-read", sessions.resolve("none")))
                        .start()
                        .waitFor())
                .isEqualTo(2);
        assertThat(new ProcessBuilder(Agent.command("mcd", "serve", "--max-states", -1))
                        .start()
                        .waitFor())
                .isEqualTo(1);
    }

    private static void send(Process server, String message, Object... values) throws IOException {
        Writer requests = server.outputWriter(UTF_8);
        requests.write(Agent.json("jsonrpc: '2.0', " + message, values) + "\n");
        requests.flush();
    }
}
