package dev.everypath.cli.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.internal.estimate.Estimate;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Coverage;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.ReductionSummary;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.SearchSummary;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.frontends.internal.report.EstimateReport;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EstimateCommandTest {
    private static final String NET = "src/main/training/buffer.pnml";
    private static final String PLENTY = "--budget-ms=600000";

    @TempDir
    Path folder;

    @Test
    void countsASmallModelByDepth() {
        Invocation run = Invocation.of("estimate", NET, PLENTY, "--target-depth", "2");
        assertThat(run.exitCode()).isZero();
        assertThat(run.out().replaceAll("[\\d.]+ s\\.", "T.")).isEqualTo("""
                buffer: 5 states, 8 transitions, depth 4, T.
                  depth  states     new
                      0       1       1
                      1       2       1
                      2       3       1
                      3       4       1
                      4       5       1
                Target:  3 states up to depth 2
                Memory:  8 bytes for a state; 1 MiB for the search's tables
                That is the whole model, so a check will take about as long.
                No property was checked.
                """);
    }

    @Test
    void measuresAJavaModelWithoutJudgingIt() {
        Invocation run = Invocation.of("estimate", "src/main/training/Buffer.java", "--arg=3", PLENTY, "--json");
        assertThat(run.exitCode()).isZero();
        assertThat(run.json())
                .contains("\"states_visited\":8", "\"complete\":true", "{\"depth\":2,\"states\":7}", "\"rate\":2.0")
                .contains("\"evidence\":\"exhaustive\",\"states_at_next_level\":8", "\"class\":\"small\"");
    }

    @Test
    void keepsBothEndsOfVeryManyLevels() {
        String counter = "int n; init { do :: d_step { n < 4999; n++ } od }";
        assertThat(Invocation.on(folder.resolve("m.pml"), counter, "estimate", PLENTY, "--target-depth=2500", "--json")
                        .json())
                .contains(
                        "{\"depth\":999,\"states\":1000},{\"depth\":4000,\"states\":4001}",
                        "\"states_at_target\":2501");
    }

    @Test
    void showsAFailureOfTheModel() {
        Invocation run = Invocation.on(folder.resolve("m.pml"), "init { byte x; x = 1 / x }", "estimate", PLENTY);
        assertThat(run.exitCode()).isEqualTo(4);
        assertThat(run.out()).startsWith("The model is invalid");
    }

    @Test
    void projectsFromTheLastThreeRatios() {
        EstimateReport report = new EstimateReport(cutShort(10, 1, 5, 50, 100, 150, 200, 400, 800));
        assertThat(report.text()).endsWith("""
                Growth:  x1.747 for each of the last levels
                Target:  from 2,000 to 4,265 states up to depth 10
                         that many take 6 s at this speed, and at least 1 MiB
                Speed:   800 states a second, with the time to warm up
                Memory:  8 bytes for a state; 1 MiB for the search's tables
                The levels are not getting smaller, so no end is in sight. \
                Raise --budget-ms to see further, or give the check a budget.
                No property was checked.
                """);
        assertThat(new EstimateReport(cutShort(10, 1, 50, 90, 100, 105, 106)).text())
                .contains("the end may be near");
        assertThat(new EstimateReport(cutShort(900, 100_000, 100_001)).text())
                .contains("about 100,900 states up to depth 900");
    }

    @ParameterizedTest
    @CsvSource({"5, 100000, SMALL", "6, 1000000, MEDIUM", "7, 10000000, LARGE", "999999999999, 1099511627776, LARGE"})
    void classesByTheProjection(long depth, long states, Estimate.Size size) {
        Estimate estimate = cutShort(depth, 1, 10, 100);
        assertThat(estimate.statesAtNextLevel()).isEqualTo(1000);
        assertThat(estimate.statesAtTarget()).hasValue(states);
        assertThat(estimate.size()).isEqualTo(size);
    }

    @Test
    void takesMoreTimeUntilThereIsATrend() {
        Estimate enough = cutShort(9, 1, 2, 3, 4, 5, 6);
        Map<Long, Estimate> byBudget = Map.of(1L, cutShort(9, 1), 3L, enough, 9L, cutShort(9, 1, 2, 3, 4, 5, 6, 7));
        assertThat(EstimateCommand.firstUseful(List.of(1L, 3L, 9L), byBudget::get))
                .isSameAs(enough);
        assertThat(EstimateCommand.firstUseful(List.of(1L), byBudget::get).levels())
                .hasSize(1);
    }

    /** A search that had finished these levels when its second ran out. */
    private static Estimate cutShort(long targetDepth, long... counts) {
        List<Estimate.Level> levels = new ArrayList<>();
        for (long states : counts) {
            levels.add(new Estimate.Level(levels.size(), states));
        }
        Counters counters = new Counters(counts[counts.length - 1], 0, counts.length - 1, 1000, 1);
        SearchSummary search = new SearchSummary(
                SearchOptions.defaults(),
                Stop.TIME_BUDGET,
                "",
                counters,
                false,
                8,
                1,
                new ReductionSummary(ReductionSummary.Outcome.ABSENT, ""));
        Report report = new Report(
                new ModelInfo("m", List.of(), 1, 1),
                search,
                List.of(),
                Map.of(),
                Coverage.NONE,
                Levels.NONE,
                Optional.empty(),
                List.of());
        return new Estimate(report, levels, OptionalLong.of(targetDepth), OptionalLong.empty());
    }
}
