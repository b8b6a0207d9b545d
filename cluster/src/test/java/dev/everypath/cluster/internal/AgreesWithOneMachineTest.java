package dev.everypath.cluster.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgreesWithOneMachineTest {
    private static final String SAMPLES = "../samples/src/main/java/dev/everypath/samples/";
    private static final String GROWING = """
        #include "limit.h"
        chan work = [2] of { int };
        int total;
        proctype Worker(int share) { int job; work?job; total = total * 40 - job - share }
        init { int n; do :: n < LIMIT -> run Worker(n); work!n * 1000; n++ :: else -> break od; _nr_pr == 1; assert(total > 0) }
        """;
    private static final String NET = """
        {"places": [{"name": "raw", "initial": 9}, {"name": "half"}, {"name": "done"}, {"name": "on", "initial": 1}, {"name": "off"}], "transitions": [
          {"name": "split", "inputs": [{"place": "raw"}], "outputs": [{"place": "half", "weight": 3}]},
          {"name": "join", "inputs": [{"place": "half", "weight": 2}], "outputs": [{"place": "done"}]},
          {"name": "stop", "inputs": [{"place": "on"}], "outputs": [{"place": "off"}]}]}
        """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "TwoPhaseCommit.java --arg 4 --skip terminates",
                "LeaseLock.java --class Unfenced",
                "TwoPhaseCommitWithMessages.java --arg 3",
                "SeatModel.java --class Forgetful"
            })
    void onJavaSamples(String words) {
        assertAgrees((SAMPLES + words).split(" ", -1));
    }

    @Test
    void onPromelaWhoseStatesOutgrowTheirFirstLayout() throws IOException {
        Files.writeString(folder.resolve("limit.h"), "#define LIMIT 3\n");

        assertThat(assertAgrees(Files.writeString(folder.resolve("growing.pml"), GROWING)
                                .toString())
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void onANetWithItsMeasures() throws IOException {
        assertAgrees(Files.writeString(folder.resolve("net.json"), NET).toString(), "--reach", "done == 7");
    }

    @Test
    void onReducedGraphs() throws IOException {
        Path endless = Files.writeString(
                folder.resolve("net.json"), NET.replace("[{\"place\": \"off\"}]", "[{\"place\": \"on\"}]"));
        for (Path model : List.of(Path.of("../samples/promela/ring-election.pml"), endless)) {
            Object[] words = {model, "--only", "deadlock", "--partitions", 3};

            Outcome spark = Outcome.onSpark(new Tuning(1, 1), words);

            assertThat(spark.report().at("/search/reduction/applied").asBoolean())
                    .isTrue();
            assertThat(spark.findings()).isEqualTo(Outcome.here(words).findings());
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"--budget-depth 7", "-D BROKEN"})
    void whereTheSearchIsCut(String flags) throws IOException {
        Path model = Files.writeString(folder.resolve("cube.pml"), """
        byte a, b, c, d[12];
        active proctype P() { end: do :: d_step { a < 5; a++ } :: d_step { b < 5; b++ } :: d_step { c < 5; c++ }
        #ifdef BROKEN
          :: d[a + b + c] > 0
        #endif
        od }
        """);
        Object[] words = Stream.concat(
                        Stream.of(model, "--reduce", "none", "--search", "bfs"), Stream.of(flags.split(" ", -1)))
                .toArray();

        Outcome spark = Outcome.onSpark(new Tuning(10, 50), words);
        Outcome here = Outcome.here(words);

        assertThat(spark.exitCode()).isEqualTo(here.exitCode()).isIn(3, 4);
        assertThat(spark.report().at("/model_error/counterexample/steps"))
                .hasSameSizeAs(here.report().at("/model_error/counterexample/steps"));
        assertThat(spark.exitCode() == 4 ? here.findings() : spark.findings()).isEqualTo(here.findings());
    }

    @Test
    void aDeepAndNarrowGraphTakesFewJobs() throws IOException {
        Path model = Files.writeString(
                folder.resolve("deep.pml"),
                "int n; active proctype P() { do :: d_step { n < 30000; n++ } :: d_step { n > 0; n-- } od }");
        Object[] words = {model, "--invariant", "n < 29000", "--search", "bfs"};

        Outcome spark = Outcome.onSpark(new Tuning(30, 1500), words);

        assertThat(spark.findings()).isEqualTo(Outcome.here(words).findings());
        assertThat(spark.jobs()).isBetween(1, 100);
    }

    @Test
    void aTableThatOverflowsTakesMorePasses() {
        String model = SAMPLES + "TwoPhaseCommit.java";

        assertThat(Outcome.onSpark(Tuning.USUAL, model, "--arg", 7, "--budget-mem-mb", 1, "--partitions", 1)
                        .states())
                .isEqualTo(296_448);
    }

    @Test
    void whatItCannotDecideIsNotExecuted() {
        Outcome formulas = Outcome.onSpark(
                Tuning.USUAL, "../samples/promela/ticket-lock.pml", "--ltl", "G inside < 2", "--ctl", "AG inside < 2");
        Outcome symmetric = Outcome.onSpark(Tuning.USUAL, SAMPLES + "SymmetricTwoPhaseCommit.java", "--arg", 3);

        assertThat(formulas.exitCode()).isEqualTo(3);
        assertThat(formulas.report().path("properties").findValuesAsText("status"))
                .containsExactly("verified", "verified", "not-executed", "not-executed");
        assertThat(formulas.report().at("/properties/2/reason").asText()).contains("--swarm");
        assertThat(formulas.report().at("/properties/3/reason").asText()).endsWith("on one machine");
        assertThat(symmetric.states()).isEqualTo(288);
        assertThat(symmetric.report().path("warnings").toString()).contains("does not reduce by symmetry");
    }

    @Test
    void aMasterThatSparkRefusesIsAMistakeOfUse() {
        Outcome refused = Outcome.submitted("../samples/promela/ticket-lock.pml", "--master", "local[x]");

        assertThat(refused.exitCode()).isEqualTo(2);
        assertThat(refused.report().at("/error/message").asText())
                .startsWith("Spark cannot start with the master 'local[x]': ");
    }

    @Test
    void aSwarmFindsViolationsAndVerifiesNothing() {
        Outcome racy = Outcome.onSpark(
                Tuning.USUAL,
                "../samples/promela/ticket-lock.pml",
                "-D",
                "RACY",
                "--ltl",
                "G F inside == 1",
                "--ltl",
                "G inside < 9",
                "--swarm",
                6,
                "--budget-mem-mb",
                8);

        assertThat(racy.exitCode()).isEqualTo(1);
        assertThat(racy.report().path("properties").findValuesAsText("status"))
                .containsExactly("violated", "violated", "violated", "inconclusive");
        assertThat(racy.report().at("/properties/2/counterexample").has("loop")).isTrue();
        assertThat(racy.report().at("/properties/3/evidence").asText()).isEqualTo("approximate");
    }

    private static Outcome assertAgrees(String... model) {
        Object[] words = Stream.concat(
                        Stream.of(model),
                        Stream.of("--sweep", "--reduce", "none", "--search", "bfs", "--partitions", "3"))
                .toArray();

        Outcome spark = Outcome.onSpark(new Tuning(6, 40), words);

        assertThat(spark.findings()).isEqualTo(Outcome.here(words).findings());
        assertThat(spark.report().at("/search/complete").asBoolean())
                .as("%s", spark.report())
                .isTrue();
        assertThat(spark.jobs()).isGreaterThan(2);
        return spark;
    }
}
