package dev.everypath.engine.internal.search;

import static dev.everypath.engine.internal.result.Budget.UNLIMITED;
import static dev.everypath.engine.internal.search.NumberModel.largest;
import static dev.everypath.engine.internal.search.NumberModel.never;
import static dev.everypath.engine.internal.search.NumberModel.reach;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the approximate stores and the swarm against the exact search. */
class ApproximateSafetyTest {
    private static final Budget AMPLE = memory(64 << 20);
    private static final int MESH = 400_009;

    private final NumberModel line = new NumberModel(n -> n < 100 ? new long[] {n + 1} : new long[0]);
    private final NumberModel tree =
            new NumberModel(n -> new long[] {(2 * n + 1) % (1L << 60), (2 * n + 2) % (1L << 60)});
    private final NumberModel mesh = new NumberModel(n -> new long[] {(n + 1) % MESH, 3 * n % MESH, 7 * n % MESH});

    enum Way {
        FINGERPRINT(Store.FINGERPRINT, SearchOrder.AUTO, 0),
        FINGERPRINT_DEEP(Store.FINGERPRINT, SearchOrder.DFS, 0),
        BITSTATE(Store.BITSTATE, SearchOrder.AUTO, 0),
        BITSTATE_DEEP(Store.BITSTATE, SearchOrder.DFS, 0),
        SWARM(Store.EXACT, SearchOrder.AUTO, 4);

        private final Store store;
        private final SearchOrder order;
        private final int members;

        Way(Store store, SearchOrder order, int members) {
            this.store = store;
            this.order = order;
            this.members = members;
        }

        SearchOptions options(Budget budget, int workers, long seed) {
            return new SearchOptions(order, budget, members == 0, false, workers, false)
                    .with(new Hashing(store, members, OptionalLong.of(seed)));
        }
    }

    @ParameterizedTest
    @EnumSource
    void findsWhatTheExactSearchFindsAndConcludesNoMore(Way way) {
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int seed = 0; seed < 60; seed++) {
            Random random = new Random(seed * 7919L);
            int size = 2 + random.nextInt(120);
            long[][] edges = new long[size][];
            Arrays.setAll(
                    edges,
                    n -> random.longs(random.nextInt(size) == 0 ? 0 : 1 + random.nextInt(3), 0, size)
                            .map(next -> random.nextInt(3 * size) == 0 ? NumberModel.FAILS : next)
                            .toArray());
            NumberModel model = new NumberModel(n -> edges[(int) n]);
            model.initial = random.longs(1 + random.nextInt(3), 0, size).toArray();
            long target = random.nextInt(size);
            long beyond = random.nextInt(4 * size);
            model.cut = n -> n == beyond;
            Goal[] goals = {
                Goal.deadlock(),
                Goal.assertions(),
                never("avoid", n -> n == target),
                reach("reach", n -> n == target),
                largest("largest")
            };

            Report exact = model.check(new SearchOptions(SearchOrder.BFS, Budget.NONE, true, false, 1, false), goals);
            Report report = model.check(way.options(AMPLE, 1 + seed % 3, seed), goals);

            assertThat(report.search().stop()).isEqualTo(Stop.APPROXIMATE);
            assertThat(report.states()).isEqualTo(exact.states() * Math.max(1, way.members));
            assertThat(report.transitions()).isEqualTo(exact.transitions() * Math.max(1, way.members));
            for (Verdict verdict : report.properties()) {
                seen.add(verdict.status());
                assertAgrees(verdict, exact.property(verdict.id()));
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.VERIFIED, Status.VIOLATED, Status.INCONCLUSIVE);
    }

    @ParameterizedTest
    @CsvSource({"FINGERPRINT, 1", "FINGERPRINT, 4", "FINGERPRINT_DEEP, 1", "BITSTATE, 4"})
    void countsALargeGraphAndFindsTheWayToItsLastStates(Way way, int workers) {
        Report report = mesh.check(way.options(AMPLE, workers, 1), never("far", n -> n == MESH - 2), Goal.deadlock());

        assertThat(report.states()).isBetween(way == Way.BITSTATE ? MESH - 3L : MESH, (long) MESH);
        assertThat(report.search().workers()).isEqualTo(workers);
        assertThat(report.property("far").counterexample().orElseThrow().finalState())
                .containsEntry("n", Integer.toString(MESH - 2));
    }

    @ParameterizedTest
    @EnumSource(names = {"BITSTATE", "BITSTATE_DEEP", "SWARM"})
    void aTinyTableMissesStatesAndSaysSo(Way way) {
        Report report = mesh.check(way.options(memory(600 << 10), 1, 1), Goal.deadlock(), reach("none", n -> n < 0));

        assertThat(report.search().stop()).isEqualTo(Stop.APPROXIMATE);
        assertThat(report.search().counters().memoryBytes()).isLessThanOrEqualTo(600 << 10);
        assertThat(report.states()).isLessThan((long) MESH * Math.max(1, way.members));
        assertThat(report.properties()).allSatisfy(verdict -> {
            assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
            assertThat(verdict.approximation().orElseThrow().missChance()).isEqualTo(1);
        });
    }

    @Test
    void aSwarmIsItsMembersEachRunAlone() {
        Budget small = memory(4 << 20);
        NumberModel model = new NumberModel(n -> new long[] {(n + 1) % 50_021, 3 * n % 50_021});
        SearchOptions four = Way.SWARM.options(small, 2, 10);
        List<Long> alone = LongStream.range(10, 14)
                .mapToObj(seed -> Way.SWARM
                        .options(memory(2 << 20), 1, 0)
                        .with(new Hashing(Store.EXACT, 1, OptionalLong.of(seed))))
                .map(options -> model.check(options, Goal.deadlock()).states())
                .toList();

        assertThat(Set.copyOf(alone)).hasSizeGreaterThan(1);
        assertThat(model.check(four, Goal.deadlock()).states())
                .isEqualTo(alone.stream().mapToLong(Long::longValue).sum());
    }

    @Test
    void aSwarmFindsWhatLiesTooDeepAndOffToOneSide() {
        SearchOptions options = Way.SWARM.options(AMPLE, 2, 0).with(new Hashing(Store.EXACT, 50, OptionalLong.empty()));

        Report report = tree.check(options, never("deep", n -> n >> 50 == 0b1011));

        assertThat(report.property("deep").counterexample().orElseThrow().steps())
                .hasSizeGreaterThan(50);
        assertThat(report.search().stop()).isEqualTo(Stop.ALL_DECIDED);
    }

    @ParameterizedTest
    @EnumSource
    void keepsToEachBudget(Way way) {
        Goal[] goals = {never("eleven", n -> n == 11), never("twelve", n -> n == 12)};
        Report byStates = line.check(way.options(new Budget(12, UNLIMITED, UNLIMITED, UNLIMITED), 2, 1), goals);
        Report byDepth = line.check(way.options(new Budget(UNLIMITED, 10, UNLIMITED, UNLIMITED), 2, 1), goals);
        Report byTime = tree.check(way.options(new Budget(UNLIMITED, UNLIMITED, 5, 64 << 20), 2, 1), Goal.deadlock());

        assertThat(List.of(byStates, byDepth, byTime))
                .extracting(report -> report.search().stop())
                .containsExactly(Stop.STATE_BUDGET, Stop.DEPTH_BUDGET, Stop.TIME_BUDGET);
        assertThat(byStates.states()).isEqualTo(12L * Math.max(1, way.members));
        assertThat(List.of(byStates, byDepth))
                .allSatisfy(report -> assertThat(report.properties())
                        .extracting(Verdict::evidence)
                        .containsExactly(Evidence.EXHAUSTIVE, Evidence.APPROXIMATE));
    }

    @ParameterizedTest
    @EnumSource
    void aModelErrorComesWithItsRun(Way way) {
        NumberModel model = new NumberModel(n -> new long[] {n == 7 ? NumberModel.BREAKS : n + 1});

        Verdict verdict = model.check(way.options(AMPLE, 2, 1), Goal.deadlock()).property("deadlock");

        assertThat(verdict.status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(verdict.counterexample().orElseThrow().steps()).hasSize(8);
    }

    @ParameterizedTest
    @EnumSource
    void aViolationThatDoesNotReplayMakesTheModelInvalid(Way way) {
        AtomicLong jumps = new AtomicLong();
        NumberModel model =
                new NumberModel(n -> new long[] {n == 3 && jumps.getAndIncrement() == 0 ? 50 : (n + 1) % 9});

        Report report = model.check(way.options(AMPLE, 1, 1), never("high", n -> n == 50));

        assertThat(report.property("high").status()).isEqualTo(Status.INVALID_MODEL);
    }

    @ParameterizedTest
    @EnumSource
    void theWitnessOfADoubtfulModelProvesNothing(Way way) {
        line.doubts = List.of("it reads the clock");

        Verdict verdict =
                line.check(way.options(AMPLE, 2, 1), reach("two", n -> n == 2)).property("two");

        assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(verdict.reason().orElseThrow()).endsWith("it reads the clock");
    }

    private static void assertAgrees(Verdict verdict, Verdict exact) {
        if (exact.run().isPresent()) {
            assertThat(verdict.status()).isEqualTo(exact.status());
            Trace run = verdict.run().orElseThrow();
            assertThat(run.steps())
                    .hasSizeGreaterThanOrEqualTo(exact.run().get().steps().size());
            assertThat(run.isShortest() && !run.steps().isEmpty()).isFalse();
        } else {
            assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
            assertThat(verdict.evidence()).isEqualTo(Evidence.APPROXIMATE);
            assertThat(verdict.value()).isEmpty();
            assertThat(verdict.approximation().orElseThrow().missChance()).isStrictlyBetween(0.0, 1e-6);
        }
    }

    private static Budget memory(long bytes) {
        return new Budget(UNLIMITED, UNLIMITED, UNLIMITED, bytes);
    }
}
