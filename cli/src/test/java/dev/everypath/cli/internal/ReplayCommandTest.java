package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReplayCommandTest {
    private static final String RACE = """
        chan go = [0] of { bit };
        byte x;
        active proctype Sender() { go!1; x = x + 1 }
        active proctype Receiver() { go?_; atomic { x = x * 2; x++ }; assert(x != 3) }
        """;
    private static final String SPINNER = """
        bit done, tick;
        active proctype Idle() { do :: tick = !tick od }
        active proctype Worker() { done = 1 }
        """;

    @TempDir
    Path folder;

    @Test
    void aRunSurvivesNewLinesAndSpacing() {
        save(RACE);

        Invocation replay = replay("/* moved */\n\n" + RACE.replace("x + 1", "x+1"));

        assertThat(replay.exitCode()).isEqualTo(1);
        assertThat(replay.out()).contains("go?_", "model.pml:6", "An assertion fails after 5 steps.");
    }

    @Test
    void aChangedStepIsNamedWithWhatIsEnabledInItsPlace() {
        save(RACE);

        Invocation replay = replay(RACE.replace("x * 2", "x * 4"));

        assertThat(replay.exitCode()).isEqualTo(3);
        assertThat(replay.out())
                .contains(
                        "Step 3 of 5 no longer applies: Receiver:1 x = x * 2 is not enabled.\nEnabled there:\n  Receiver:1  x = x * 4");
        assertThat(replay(RACE.replace("x * 2", "x * 4"), "--json").json())
                .contains("\"outcome\":\"does-not-apply\"", "\"failed_step\":3");
    }

    @Test
    void aRunThatNoLongerFailsSaysWhereItsValuesDiffer() {
        save(RACE);

        Invocation replay = replay(RACE.replace("byte x", "byte x = 7"));

        assertThat(replay.exitCode()).isZero();
        assertThat(replay.out())
                .contains(
                        "the saved run started with x = 0",
                        "All 5 steps apply, and the run no longer violates 'assert'.")
                .doesNotContain("verified");
    }

    @Test
    void aLassoKeepsItsFormulaAndIsJudgedUnderFairness() {
        save(SPINNER, "--ltl", "F done");

        assertThat(replay(SPINNER).out()).contains("fails on a run that enters a loop of 2 steps", "starved: Worker:1");
        assertThat(replay(SPINNER, "--fairness", "weak").out())
                .contains("no longer violates 'ltl1', as its loop is not fair");
        assertThat(replay(SPINNER.replace("bit done, tick", "bit done; byte tick = 2"))
                        .out())
                .contains("so the steps form no loop");
        assertThat(replay(SPINNER.replace("done", "over")).out())
                .contains("is inconclusive: the model has no property 'ltl1'");
    }

    @Test
    void stepsThatLookAlikeAreToldApartByWhatFollows() {
        String twins = "byte x; active proctype P() { if :: skip -> x = 1 :: skip -> x = 2; assert(false) fi }";
        save(twins);

        assertThat(replay(twins).exitCode()).isEqualTo(1);
        assertThat(replay("byte x; active proctype P() { if :: skip -> x = 1\n:: skip -> x = 2; assert(false) fi }")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void aLongSimulationIsReplayedWholeAndAbridged() {
        assertThat(Invocation.on(
                                folder.resolve("model.pml"),
                                SPINNER,
                                "simulate",
                                "--steps",
                                "5000",
                                "--save-run",
                                run().toString())
                        .exitCode())
                .isZero();

        Invocation replay = replay(SPINNER);

        assertThat(replay.out())
                .contains("4,900 steps left out", "All 5,000 steps apply, and the run violates nothing.");
        assertThat(replay.out().lines()).hasSizeLessThan(120);
    }

    @Test
    void nothingIsWrittenOverWithoutARunOrOverAnInput() throws IOException {
        Files.writeString(run(), "mine");
        Path model = folder.resolve("model.pml");

        assertThat(Invocation.on(model, SPINNER, "check", "--save-run", run().toString())
                        .err())
                .contains("there is no run to show");
        assertThat(Invocation.on(model, RACE, "check", "--save-run", model.toString())
                        .err())
                .contains("which is an input");
        assertThat(Invocation.on(model, RACE, "check", "--save-run", folder.toString())
                        .err())
                .contains("this is a folder");
        assertThat(Invocation.on(model, RACE, "check", "--save-run", run().toString(), "--html", run().toString())
                        .err())
                .contains("name the same file");
        assertThat(run()).hasContent("mine");
        assertThat(model).hasContent(RACE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        ``                                                             | run.json:1: this is no saved run
        {"steps": []}                                                  | its 'schema' is not everypath-run/1
        {"schema": "everypath-run/2", "steps": 1}                      | needs a later version of Everypath
        {"schema": "everypath-run/1"}                                  | 'steps' is missing
        {"schema": "everypath-run/1", "steps": [~{"action": 1}]}       | run.json:2: 'action' must be a string
        {"schema": "everypath-run/1", "steps": [~{}]}                  | run.json:2: a step needs an 'action'
        {"schema": "everypath-run/1", "steps": [~~{"acton": "a"}]}     | run.json:3: unknown key 'acton'; did you mean 'action'?
        {"schema": "everypath-run/1", "steps": [~{"action": "a"        | run.json:2:15: this is not JSON
        {"schema": "everypath-run/1", "steps": [], ~"loop_start": 1}   | run.json:2: 'loop_start' must be
        {"schema": "everypath-run/1", "steps": [], ~"loopStart": 1}    | run.json:2: unknown key 'loopStart'; did you mean 'loop_start'?
        """)
    void aBadFileIsRefusedAtItsLine(String content, String message) throws IOException {
        Files.writeString(run(), content.replace('~', '\n'));

        Invocation replay = replay(RACE);

        assertThat(replay.exitCode()).isEqualTo(2);
        assertThat(replay.err()).contains(message);
    }

    private Path run() {
        return folder.resolve("run.json");
    }

    private void save(String model, String... flags) {
        String[] all = Stream.concat(Stream.of("--save-run", run().toString()), Stream.of(flags))
                .toArray(String[]::new);
        assertThat(Invocation.on(folder.resolve("model.pml"), model, "check", all)
                        .exitCode())
                .isEqualTo(1);
    }

    private Invocation replay(String model, String... flags) {
        return Invocation.on(
                folder.resolve("model.pml"),
                model,
                "replay",
                Stream.concat(Stream.of(run().toString()), Stream.of(flags)).toArray(String[]::new));
    }
}
