package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What can be seen only from outside the JVM: a full heap, and a signal. */
class OwnProcessTest {
    private static final String ENDLESS = """
            import dev.everypath.dsl.*;

            @Model
            class Endless {
                long count;

                @Action void up() { count++; }

                @Invariant boolean small() { return count != 3; }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void aFullHeapIsInconclusiveWithAdvice() throws Exception {
        Process check = start("-Xmx64m");

        String output = check.inputReader().lines().collect(Collectors.joining("\n"));

        assertThat(check.waitFor()).isEqualTo(1);
        assertThat(output)
                .containsPattern("deadlock +inconclusive")
                .contains("raise it with -Xmx")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void aSignalStillGivesAReport() throws Exception {
        assumeTrue(ProcessHandle.current().supportsNormalTermination(), "this system has no signal to ask for an end");
        Process check = start("-Xmx2g");
        assertThat(check.inputReader().readLine()).startsWith("Invariant 'small' fails after 3 steps");

        check.toHandle().destroy();

        assertThat(check.inputReader().lines().collect(Collectors.joining("\n")))
                .containsPattern("deadlock +inconclusive")
                .contains("cancelled");
        assertThat(check.waitFor()).isEqualTo(1);
    }

    private Process start(String heap) throws IOException {
        Path model = Files.writeString(folder.resolve("Endless.java"), ENDLESS);
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(
                        java,
                        heap,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        model.toString())
                .redirectErrorStream(true)
                .start();
    }
}
