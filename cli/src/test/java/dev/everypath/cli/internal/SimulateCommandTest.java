package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SimulateCommandTest {
    private static final String RACE = """
            byte n
            active [2] proctype P() {
              byte t
              t = n
              n = t + 1
              printf("n is %d\\n", n)
            }
            """;
    private static final String DIAL = """
            import dev.everypath.dsl.*;
            @Model public class Dial {
                @Range(max = 9) int n;
                @Initial void at(@Range(max = 1) int start) { n = start; }
                @Action void add(@Range(min = 1, max = 2) int k) { n += k; }
                @Action void crash() { throw new IllegalStateException("no"); }
                @Invariant boolean notThree() { return n != 3; }
                @Bound boolean low() { return n < 5; }
            }
            """;

    @TempDir
    Path folder;

    @Test
    void followsAGuideAndShowsWhatIsNext() {
        Invocation run = promela(RACE, "--step", "P:0", "--step", "n=t+1", "--step", "m.pml:6");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out()).isEqualTo("""
                A run of m:
                  start: n = 0, P:0.t = 0, P:1.t = 0
                  1. P:0  t = n                              m.pml:4
                  2. P:0  n = t + 1               n: 0 -> 1  m.pml:5
                  3. P:0  printf("n is %d\\n", n)             m.pml:6
                       | n is 1
                  end:   n = 1, P:0.t = 0, P:1.t = 0

                The guide ends after 3 steps.
                Enabled next:
                  @1  P:1  t = n  t: 0 -> 1  m.pml:4
                """);
    }

    @Test
    void listsWhatAnAmbiguousNameFits() {
        Invocation run = promela(RACE, "--step", "t = n");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.out()).endsWith("""
                't = n' names several steps with different outcomes at the start.
                It fits:
                  @1  P:1  t = n  m.pml:4
                  @2  P:0  t = n  m.pml:4
                Name one by its process, its text, its file:line or several of these, or by its number: --step @1
                """);
        assertThat(promela(RACE, "--step", "@2").out()).contains("1. P:0  t = n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"P:10", "@3", "@0", "", "t", "t = n P:0", "P:0t = n", "m.pml:44"})
    void refusesANameThatFitsNothing(String name) {
        Invocation run = promela(RACE, "--step", name, "--json");
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.json())
                .contains("\"stopped\":\"no-match\"", "\"enabled\":[{\"index\":1,\"process\":\"P:1\"")
                .contains(
                        "\"error\":{\"kind\":\"usage\"", "'" + name + "' names no step that is enabled at the start.");
    }

    @Test
    void stepsWithOneOutcomeNeedNoTellingApart() {
        assertThat(promela("active proctype P() { if :: skip :: true fi; false }", "--step", "P")
                        .out())
                .endsWith("  stuck: P:0  false  m.pml:1\n\nDeadlock after 1 step.\n");
    }

    @Test
    void aGuideMayLeaveOutTheForcedStepsOfAnAtomicSequence() {
        String model = "byte x; active proctype P() { atomic { x = 1; x = 2; if :: x = 3 :: x = 4 fi; x++ }; skip }";
        assertThat(promela(model, "--step", "P").out()).contains("ends after 2 steps", "@2  P:0  x = 4");
        assertThat(promela(model, "--step", "P", "--step", "x = 4").out()).contains("end:   x = 5", "after 4 steps");
    }

    @Test
    void theReceiverTellsRendezvousApart() {
        String model = "chan c = [0] of {bit}; active proctype S() { c!1 } active [2] proctype R() { end: c?_ }";
        assertThat(promela(model, "--step", "c!1").exitCode()).isEqualTo(2);
        for (String name : List.of("S:0 c!1 R:2 c?_", "S R:2", "R:2")) {
            assertThat(promela(model, "--step", name).out())
                    .contains("  1. S:0  c!1  m.pml:1\n     R:2  c?_  m.pml:1\n");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "ticket-lock, RACY, deadlock, assert",
        "ticket-lock, RACY, assert, deadlock",
        "stop-and-wait, NO_TIMER, deadlock, assert",
        "stop-and-wait, IGNORE_SEQUENCE, assert, deadlock"
    })
    void aPrintedCounterexampleIsAGuide(String sample, String macro, String property, String other) {
        String file = "../samples/promela/" + sample + ".pml";
        String found =
                Invocation.of("check", file, "-D", macro, "--only", property).out();
        List<String> arguments = new ArrayList<>(List.of("simulate", file, "-D", macro, "--skip", other));
        Pattern.compile("(?m)^ +\\d+\\. (\\S+) +(\\S+(?: \\S+)*) .* (\\S+)$")
                .matcher(found)
                .results()
                .forEach(row -> arguments.add("--step=" + row.group(1) + " " + row.group(2) + " " + row.group(3)));
        Invocation run = Invocation.of(arguments.toArray(String[]::new));
        assertThat(run.exitCode()).as(run.out()).isEqualTo(1);
        assertThat(run.out()).contains(found.substring(found.indexOf('\n'), found.indexOf("\n\n")));
    }

    @Test
    void aSeedFixesTheRun() {
        String model = "active proctype P() { byte x; do :: x = 0 :: x = 1 :: x = 2 :: x = 3 od }";
        // The low two bits of SplitMix64's first outputs from the seed 0: ...CDAF, ...65F4, ...454F, ...81EC.
        assertThat(promela(model, "--seed", "0", "--steps", "4", "--json").json())
                .contains("\"seed\":0,\"steps_taken\":4", "\"summary\":\"x = 3, x = 0, x = 3, x = 0\"");
        assertThat(promela(model).out())
                .startsWith("A run of m, seed 1:")
                .contains("Stopped at the limit of 100 steps.")
                .isEqualTo(promela(model, "--seed", "1").out());
        assertThat(promela(model, "--step", "x = 2", "--seed", "0", "--steps", "3", "--json")
                        .json())
                .contains("\"summary\":\"x = 2, x = 3, x = 0\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            init { skip }                                             | 0 | The run ends after 2 steps
            init { atomic { skip; assert(false); skip } }             | 1 | An assertion fails after 2 steps.
            init { byte x; x = 1 / x }                                | 4 | The model is invalid: it fails after 1 step.
            byte z; byte x = 1 / z; init { skip }                     | 4 | The model is invalid: it fails at the start.
            init { byte x = 255; x++ }                                | 0 | was truncated to 0
            chan c = [1] of {bit}; init { c!0 } trace { do :: c!1 od } | 1 | breaks the model's trace assertion after 1 step.
            """)
    void saysWhyTheRunEnded(String model, int exitCode, String reason) {
        Invocation run = promela(model);
        assertThat(run.out()).contains(reason).doesNotContain("verified");
        assertThat(run.exitCode()).isEqualTo(exitCode);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            --step=at(1) --step=add(2) --step=add(1)                 | 1 | with 1 step of the guide to go
            --step=at(1) --step=add(2) --step=add(2) --skip=notThree | 0 | leaves the model's own bounds after 2 steps
            --step=at(0) --step=crash --skip=assert                  | 1 | IllegalStateException
            --step=add(1)                                            | 2 | @2  at(1)
            """)
    void walksAJavaModel(String flags, int exitCode, String expected) {
        Invocation run = Invocation.on(folder.resolve("Dial.java"), DIAL, "simulate", flags.split(" ", -1));
        assertThat(run.out()).as(run.err()).contains(expected);
        assertThat(run.exitCode()).isEqualTo(exitCode);
    }

    @Test
    void walksANet() {
        assertThat(Invocation.of("simulate", "src/main/training/buffer.pnml", "--step", "put", "--step", "take")
                        .out())
                .contains("2. take  free: 3 -> 4, full: 2 -> 0  buffer.pnml:8");
    }

    @Test
    void aRunNeedsNoProperty() {
        String lamp = "[off, on] [flip] [(off, flip, on)] [off] [] []";
        Invocation withNone = Invocation.on(folder.resolve("lamp.ts"), lamp, "simulate");
        Invocation allSkipped = promela(RACE, "--skip", "deadlock,assert");

        assertThat(withNone.exitCode()).isZero();
        assertThat(withNone.out()).contains("1. flip  state: off -> on");
        assertThat(allSkipped.exitCode()).isZero();
    }

    @Test
    void wideRowsGoOnBelow() {
        String model = """
                byte aRatherLongName[4]
                init { aRatherLongName[0] = aRatherLongName[1] + aRatherLongName[2] + 1
                  d_step { byte i; for (i : 0 .. 3) { aRatherLongName[i] = 7 } } }
                """;
        assertThat(promela(model).out())
                .containsPattern(
                        "1\\. init:0  aRatherLongName\\[0] = aRatherLongName\\[1] \\+ +aRatherLongName\\[0]: 0 -> 1 +m.pml:2")
                .containsPattern("m.pml:2\n {15}aRatherLongName\\[2] \\+ 1\n")
                .containsPattern("\n {40,}aRatherLongName\\[3]: 0 -> 7");
    }

    @ParameterizedTest
    @CsvSource({
        "--steps=100001, at most 100000",
        "--seed=-1, from 0 up",
        "--sweep, Unknown option",
        "--skip=x, deadlock"
    })
    void refusesBadUsage(String flag, String message) {
        Invocation run = promela(RACE, flag);
        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains(message);
    }

    private Invocation promela(String model, String... flags) {
        return Invocation.on(folder.resolve("m.pml"), model, "simulate", flags);
    }
}
