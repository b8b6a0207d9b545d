package dev.everypath.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RecoveryTest {
    private static final String CUBE =
            "byte a, b, c; active proctype P() { end: do :: d_step { a < 7; a++ } :: d_step { b < 7; b++ } :: d_step { c < 7; c++ } od }";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"", "file://"})
    void aSearchGoesOnWhereItStopped(String scheme) throws IOException {
        Outcome cut = check(CUBE, scheme, "--budget-states", 200);
        Outcome resumed = check(CUBE, scheme, "--resume");

        assertThat(cut.exitCode()).isEqualTo(1);
        assertThat(cut.states()).isBetween(201L, 511L);
        assertThat(resumed.err()).contains("resuming from", "with " + cut.states() + " states");
        assertThat(resumed.findings()).isEqualTo(whole().findings());
        assertThat(check(CUBE, scheme).report().at("/error/message").asText()).contains("go on with --resume");
    }

    @ParameterizedTest
    @CsvSource({"checkpoint-000003.json, is cut short", "states-000003/1, is cut short", "states-000001, is cut short"})
    void aFileThatIsCutShortIsNamedAndTheLastWholeCheckpointIsUsed(String name, String message) throws IOException {
        check(CUBE, "", "--budget-states", 400);
        Path file = folder.resolve("run").resolve(name);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 8));

        Outcome resumed = check(CUBE, "", "--resume");

        assertThat(resumed.err())
                .contains(
                        file + " " + message,
                        "resuming from " + folder.resolve("run/checkpoint-00000") + (name.contains("3") ? 2 : 0));
        assertThat(resumed.findings()).isEqualTo(whole().findings());
    }

    @ParameterizedTest
    @CsvSource({"checkpoint, timed out", "states, timed out", "unmounted, every executor must see"})
    void aFailureToReadRemovesNothing(String failure, String reason) throws IOException {
        LocalSpark.CONTEXT.hadoopConfiguration().set("fs.unreadable.impl", UnreadableFiles.class.getName());
        check(CUBE, "", "--budget-states", 400);
        Path run = Files.move(folder.resolve("run"), folder.resolve(failure));
        String[] before = run.toFile().list();

        Outcome resumed = checkIn("unreadable://" + run, CUBE, "--resume");

        assertThat(resumed.exitCode()).isEqualTo(3);
        assertThat(resumed.report().at("/properties/0/reason").asText()).contains(reason);
        assertThat(run.toFile().list()).containsExactlyInAnyOrder(before);
    }

    @Test
    void filesThatOnlyResembleOursAreKept() throws IOException {
        Path run = Files.createDirectory(folder.resolve("run"));
        Path theirs = Files.createDirectory(run.resolve("checkpoint-100000"));
        Path notes = Files.writeString(run.resolve("states-20240101.json"), "{}");

        check(CUBE, "", "--budget-states", 200);

        assertThat(check(CUBE, "", "--resume").findings()).isEqualTo(whole().findings());
        assertThat(theirs).exists();
        assertThat(notes).exists();
    }

    @ParameterizedTest
    @ValueSource(strings = {"ab:c", "absent:///run"})
    void aFolderThatHadoopCannotOpenIsRefused(String url) throws IOException {
        LocalSpark.CONTEXT.hadoopConfiguration().set("fs.absent.impl", "no.such.FileSystem");

        assertThat(checkIn(url, CUBE).report().at("/error/message").asText()).startsWith(url + " cannot be used");
    }

    @Test
    void theCheckpointsOfAnotherModelAreRefusedAndKept() throws IOException {
        check(CUBE, "", "--budget-states", 200);

        Outcome other = check(CUBE.replace("7", "8"), "", "--resume");

        assertThat(other.exitCode()).isEqualTo(2);
        assertThat(other.report().at("/error/message").asText())
                .contains("checkpoint-000000.json belongs to another text or instance of cube");
        assertThat(check(CUBE, "", "--resume").findings()).isEqualTo(whole().findings());
    }

    @Test
    void aCheckpointOfTheFirstFormatIsResumed() throws IOException, URISyntaxException {
        Path stored = Path.of(getClass().getResource("checkpoint-1").toURI());
        try (Stream<Path> files = Files.walk(stored)) {
            for (Path file : files.toList()) {
                Files.copy(file, folder.resolve("run").resolve(stored.relativize(file)));
            }
        }

        Outcome resumed = check(CUBE, "", "--resume");

        assertThat(resumed.err()).contains("resuming from " + folder.resolve("run/checkpoint-000003.json"));
        assertThat(resumed.findings()).isEqualTo(whole().findings());
    }

    @Test
    void aTaskThatFailsAndIsRunAgainChangesNoCount() throws IOException {
        LocalSpark.CONTEXT.hadoopConfiguration().set("fs.flaky.impl", FlakyFiles.class.getName());

        Outcome retried = check(CUBE, "flaky://");

        assertThat(FlakyFiles.FAILED).hasSizeGreaterThan(10);
        assertThat(retried.findings()).isEqualTo(whole().findings());
    }

    private Outcome whole() {
        return Outcome.here(
                folder.resolve("cube.pml"), "--reduce", "none", "--search", "bfs", "--invariant", "a + b + c < 5");
    }

    private Outcome check(String model, String scheme, Object... flags) throws IOException {
        return checkIn(scheme + folder.resolve("run"), model, flags);
    }

    private Outcome checkIn(String checkpoints, String model, Object... flags) throws IOException {
        Path file = Files.writeString(folder.resolve("cube.pml"), model);
        return Outcome.onSpark(
                LocalSpark.EAGER,
                Stream.concat(
                                Stream.of(
                                        file,
                                        "--reduce",
                                        "none",
                                        "--invariant",
                                        "a + b + c < 5",
                                        "--checkpoint",
                                        checkpoints),
                                Stream.of(flags))
                        .toArray());
    }
}
