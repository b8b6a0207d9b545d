package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What the commands say of the corners of Promela. */
class PromelaCommandsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            ltl progress { []x }                           ~ progress ~ ltl_progress
            ltl accept { []x }                             ~ accept   ~ ltl_accept
            ltl deadlock { []x }                           ~ deadlock ~ ltl_deadlock
            ltl deadlock { []x } ltl ltl_deadlock { true } ~ deadlock ~ ltl_deadlock_2
            never { x } never deadlock { !x }              ~ deadlock ~ never_deadlock
            """)
    void aBlockGivesWayToABuiltInProperty(String blocks, String name, String id) {
        Invocation run = run("bit x; init { accept: x = 1; progress: x = 0 } " + blocks, "check");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern(" " + name + " +verified")
                .containsPattern(" " + id + " +violated")
                .containsPattern("m.pml:1: '" + name + "' is the id of a built-in .* is '" + id + "'");
    }

    @Test
    void aBlockKeepsAnIdThatTheModelDoesNotNeed() {
        assertThat(run("bit x; init { do :: x = 1 od } ltl progress { <>x }", "check", "--progress")
                        .out())
                .containsPattern(" progress +verified")
                .containsPattern(" non_progress +violated")
                .doesNotContain("built-in");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--invariant", "--ltl"})
    void aPropertyCannotReadTimeout(String flag) {
        Invocation run = run("init { timeout }", "check", flag, "!timeout");

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("a property cannot read 'timeout'");
    }

    @Test
    void warnsThatSpinCountsAClaimAsAProcess() {
        assertThat(run("init { _nr_pr == 1 } ltl { true }", "check").out()).contains("SPIN adds one for the claim");
        assertThat(run("init { _nr_pr == 1 }", "check").out()).doesNotContain("Warning");
    }

    @Test
    void aDeadlockNamesTheProvidedClauseThatIsFalse() {
        String model = """
                byte x
                active proctype P() provided (x == 1) { x = 2 }
                active proctype Q() provided (x == 1 || timeout) { x == 3 }
                """;

        assertThat(run(model, "check").out())
                .containsPattern("stuck: P:0  x = 2, but provided \\(x == 1\\) is false +m.pml:2")
                .containsPattern("Q:1  x == 3 +m.pml:3");
    }

    @ParameterizedTest
    @ValueSource(strings = {":: x++ :: x = x + 2", ":: break :: x++"})
    void anEndlessAtomicSequenceThatBranchesIsDiagnosed(String options) {
        Invocation run = run("int x; init { atomic { do " + options + " od; x = 0 } }", "check");

        assertThat(run.exitCode()).isEqualTo(4);
        assertThat(run.out()).contains("has run for more than 1000000 statements");
    }

    @Test
    void aLongAtomicSequenceSaysWhatIsLeftOut() {
        String model = "int x; init { atomic { do :: x < 3000 -> x++ :: else -> break od; assert(x == 0) } }";

        assertThat(run(model, "check").out())
                .contains("An assertion fails after 6,002 steps, 5,001 of them left out")
                .containsPattern("\\(5,001 steps left out\\) +x: 500 -> 3000");
    }

    @ParameterizedTest
    @ValueSource(strings = {"x = 256", "c!256", "atomic { x = 256; x = 2 }"})
    void aSimulationWarnsOnlyOfTheStepsThatItTakes(String truncating) {
        String model = "byte x; chan c = [0] of { byte }\nactive proctype R() { end: c?x }\n"
                + "init { if\n:: x = 1\n:: " + truncating + "\nfi }";

        assertThat(run(model, "simulate", "--step", "m.pml:4").out())
                .contains("x: 0 -> 1")
                .doesNotContain("Warning");
        assertThat(run(model, "simulate", "--step", "m.pml:5").out()).contains("m.pml:5: 256 does not fit");
    }

    private Invocation run(String model, String command, String... flags) {
        return Invocation.on(folder.resolve("m.pml"), model, command, flags);
    }
}
