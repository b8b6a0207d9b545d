package dev.everypath.mcp.internal.framac;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
@Timeout(120)
class ScratchTest {
    @TempDir
    Path folder;

    @Test
    void aProcessPastItsDeadlineDiesWithItsOrphans() throws InterruptedException {
        Scratch.Outcome outcome;
        try (Scratch scratch = new Scratch(new Job(folder, file -> true, 1000, 1, () -> false, progress -> {}))) {
            outcome = scratch.run("sleeping", 600_000, List.of("sh", "-c", "(sleep 600 & echo $!); sleep 600"));
        }

        assertThat(outcome.cut()).isEqualTo("sleeping was given up after 1,000 ms");
        assertThat(folder).isEmptyDirectory();
        // One that nobody has waited for yet has no command.
        while (ProcessHandle.of(Long.parseLong(outcome.out().strip()))
                .flatMap(orphan -> orphan.info().command())
                .isPresent()) {
            Thread.sleep(20);
        }
    }

    @Test
    void anArgumentStaysOneWord() {
        try (Scratch scratch = new Scratch(new Job(folder, file -> true, 0, 1, () -> false, progress -> {}))) {
            assertThat(scratch.run("printing", 60_000, List.of("printf", "[%s]", "a; echo $HOME `id`"))
                            .out())
                    .isEqualTo("[a; echo $HOME `id`]");
        }
    }
}
