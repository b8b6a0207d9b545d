package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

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

    /** In the larger heap, G1 mostly runs out before the ledger does, while the probe searches alone. */
    @ParameterizedTest
    @ValueSource(strings = {"-Xmx64m", "-Xmx68m"})
    void aFullHeapIsInconclusiveWithAdvice(String heap) throws Exception {
        Process check = start(heap);

        String output = check.inputReader().lines().collect(Collectors.joining("\n"));

        assertThat(check.waitFor()).isEqualTo(1);
        assertThat(output)
                .containsPattern("deadlock +inconclusive")
                .contains("raise it with -Xmx")
                .doesNotContain("OutOfMemoryError");
    }

    @Test
    void aHeapThatFillsBeforeTheBudgetIsWhatToRaise() throws Exception {
        Process check =
                start("-Xmx64m", Files.writeString(folder.resolve("Endless.java"), ENDLESS), "--budget-mem-mb=900");

        assertThat(check.inputReader().lines().collect(Collectors.joining("\n")))
                .contains("Set the heap as in")
                .doesNotContain("Raise --budget-mem-mb");
    }

    /** Each would fill the heap if it were kept until it met its limit. */
    static Stream<Arguments> oversized() {
        String reads = "a = read_bool();".repeat(30);
        String variables = IntStream.rangeClosed(0, 50_000)
                .mapToObj(i -> "bit v" + i + ";")
                .collect(Collectors.joining());
        return Stream.of(
                Arguments.of("m.json", "[" + "0,".repeat(8_000_000) + "0]", "more than 8000000 values"),
                Arguments.of("m.pml", "init {" + "x++;".repeat(1_400_000) + "}", "too many words"),
                Arguments.of("m.pml", variables + "init { skip }", "too many variables"),
                Arguments.of("m.mini", "procedure main(a) {" + reads + "return a; }", "more than 1,000,000 states"),
                Arguments.of(
                        "m.mini",
                        "procedure main(a) {" + "a = a;".repeat(20_000) + "return a; }",
                        "200,000,000 characters"));
    }

    @ParameterizedTest(name = "{2}")
    @MethodSource("oversized")
    void inputPastALimitIsRefusedInASmallHeap(String file, String text, String limit) throws Exception {
        Process check = start("-Xmx256m", Files.writeString(folder.resolve(file), text));

        assertThat(check.inputReader().lines().collect(Collectors.joining("\n")))
                .contains(file + ":1:", limit);
        assertThat(check.waitFor()).isEqualTo(2);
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

    @ParameterizedTest
    @CsvSource({"20000, 1, violated", "200000, 3, inconclusive"})
    void aLongRunInASmallHeapStillGivesADocument(int count, int exitCode, String status) throws Exception {
        String model = "int x; init { do :: x < " + count + " -> x++ :: else -> break od; assert(false) }";
        Process check = start("-Xmx64m", Files.writeString(folder.resolve("m.pml"), model), "--json", "--only=assert");

        String output = check.inputReader().lines().collect(Collectors.joining("\n"));

        assertThat(check.waitFor()).isEqualTo(exitCode);
        assertThat(output)
                .startsWith("{")
                .contains("\"status\": \"" + status + "\"")
                .endsWith("\n}");
    }

    private Process start(String heap) throws IOException {
        return start(heap, Files.writeString(folder.resolve("Endless.java"), ENDLESS));
    }

    private static Process start(String heap, Path model, String... flags) throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        ProcessBuilder builder = new ProcessBuilder(
                java,
                heap,
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName(),
                "check",
                model.toString());
        builder.command().addAll(List.of(flags));
        return builder.redirectErrorStream(true).start();
    }
}
