package dev.everypath.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.cli.Installed;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;

/** What happens where C code is not allowed, or its tools are missing. */
class WithoutFramaCIT {
    private static final String INSTALL = "apt-get install frama-c-base why3 z3 cvc4";

    @TempDir
    Path folder;

    @Test
    void theToolsForCNeedAFlagAndExecutingNeedsAnother() {
        try (Agent plain = new Agent("serve", "--session-dir", folder);
                Agent withC = new Agent("serve", "--frama-c", "--session-dir", folder)) {
            assertThat(plain.client.listTools().tools()).hasSize(12);
            assertThat(withC.client.listTools().tools()).hasSize(27);
            assertThat(withC.refusal("run_e_acsl", "")).contains("--allow-e-acsl");
        }
    }

    @Test
    void aMissingFramaCGivesTheCommandThatInstallsIt() throws IOException, InterruptedException {
        assertThat(complaintWithOnly()).contains("frama-c is not on the PATH", INSTALL);
    }

    @Test
    @EnabledIf(value = Installed.FRAMA_C, disabledReason = Installed.NO_FRAMA_C)
    void soDoesAMissingProver() throws IOException, InterruptedException {
        assertThat(complaintWithOnly("frama-c", "why3", "gcc")).contains("finds no prover", INSTALL);
    }

    private String complaintWithOnly(String... programs) throws IOException, InterruptedException {
        for (String program : programs) {
            Files.createSymbolicLink(
                    folder.resolve(program), Installed.onPath(program).orElseThrow());
        }
        ProcessBuilder prove = new ProcessBuilder(
                Agent.command("prove", Files.writeString(folder.resolve("f.c"), "void f(void) {}\n")));
        prove.environment().put("PATH", folder.toString());
        Process process = prove.start();
        String complaint = new String(process.getErrorStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).isEqualTo(2);
        return complaint;
    }
}
