package dev.everypath.engine.internal.search;

import static dev.everypath.engine.internal.search.NumberModel.largest;
import static dev.everypath.engine.internal.search.NumberModel.never;
import static dev.everypath.engine.internal.search.NumberModel.reach;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.space.Goal;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Several workers must report exactly what one does. */
class SharedSafetyTest {
    @Test
    void onRandomGraphsWithBudgetsAndFailures() {
        Set<Stop> stops = EnumSet.noneOf(Stop.class);
        int shared = 0;
        for (int seed = 0; seed < Sharing.MODELS; seed++) {
            Random random = new Random(seed * 0x9E3779B97F4A7C15L);
            int size = 5 + random.nextInt(300);
            NumberModel model = randomModel(random, size);
            long bad = random.nextInt(2 * size);
            long wanted = random.nextInt(2 * size);
            Goal[] goals = Stream.of(
                            never("bad", n -> n == bad),
                            reach("wanted", n -> n == wanted),
                            Goal.deadlock(),
                            Goal.assertions(),
                            largest("largest"))
                    .limit(1 + random.nextInt(5))
                    .toArray(Goal[]::new);
            SearchOptions options = new SearchOptions(
                    SearchOrder.BFS,
                    randomBudget(random, size),
                    random.nextBoolean(),
                    random.nextInt(5) == 0,
                    1,
                    false);

            Report together = Sharing.eagerly(2 + random.nextInt(3), options, chosen -> model.check(chosen, goals));

            assertThat(Sharing.findings(together))
                    .as("seed %d", seed)
                    .isEqualTo(Sharing.findings(model.check(options, goals)));
            assertThat(together.states()).isLessThanOrEqualTo(options.budget().states());
            stops.add(together.search().stop());
            shared += together.search().workers() > 1 ? 1 : 0;
        }
        assertThat(shared).isGreaterThan(Sharing.MODELS / 2);
        assertThat(stops).contains(Stop.COMPLETE, Stop.STATE_BUDGET, Stop.DEPTH_BUDGET, Stop.INVALID_MODEL);
    }

    @Test
    @Tag("slow")
    void onAGraphLargeEnoughForWorkersToRaceForStates() {
        int size = 600_011;
        NumberModel model = new NumberModel(n -> new long[] {(n + 1) % size, (n + 2) % size, 3 * n % size, n / 2});
        Goal goal = never("bad", n -> n == size / 2 + 7);
        SearchOptions options = bfs(Budget.NONE);

        Report together = Sharing.eagerly(4, options, chosen -> model.check(chosen, goal));

        assertThat(together.states()).isEqualTo(size);
        assertThat(Sharing.findings(together)).isEqualTo(Sharing.findings(model.check(options, goal)));
    }

    @Test
    void aMemoryBudgetWithNoRoomForARoundLeavesTheSearchToOneWorker() {
        int size = 12_000;
        NumberModel model = new NumberModel(n -> new long[] {2 * n % size, (2 * n + 1) % size});
        Budget justEnough = new Budget(
                Budget.UNLIMITED,
                Budget.UNLIMITED,
                Budget.UNLIMITED,
                model.check(bfs(Budget.NONE), Goal.deadlock())
                        .search()
                        .counters()
                        .memoryBytes());

        Report together = Sharing.eagerly(8, bfs(justEnough), chosen -> model.check(chosen, Goal.deadlock()));

        assertThat(together.isVerified()).isTrue();
    }

    @Test
    void whatWorkersHaveExpandedIsAuditedToo() {
        Set<Long> expanded = ConcurrentHashMap.newKeySet();
        NumberModel model = new NumberModel(
                n -> n == 0 ? new long[] {1, 2} : n == 2 && !expanded.add(n) ? new long[] {3} : new long[] {0});

        Report report =
                Sharing.eagerly(2, bfs(Budget.NONE), chosen -> model.check(chosen, never("three", n -> n == 3)));

        assertThat(report.property("three").status()).isEqualTo(Status.INVALID_MODEL);
    }

    @Test
    void aDoubtfulModelStaysOnOneThread() {
        NumberModel model = new NumberModel(n -> new long[] {2 * n % 1001, (2 * n + 1) % 1001});
        model.doubts = List.of("it writes to a static field");

        Report report = Sharing.eagerly(4, SearchOptions.defaults(), chosen -> model.check(chosen, Goal.deadlock()));

        assertThat(report.states()).isEqualTo(1001);
        assertThat(report.search().workers()).isEqualTo(1);
    }

    private static SearchOptions bfs(Budget budget) {
        return new SearchOptions(SearchOrder.BFS, budget, true, false, 1, false);
    }

    private static NumberModel randomModel(Random random, int size) {
        int rarity = size * (1 + random.nextInt(8));
        long[][] edges = Stream.generate(() -> LongStream.generate(() -> target(random, size, rarity))
                        .limit(random.nextInt(rarity) < 3 ? 0 : 1 + random.nextInt(5))
                        .toArray())
                .limit(size)
                .toArray(long[][]::new);
        NumberModel model = new NumberModel(n -> edges[(int) n]);
        model.initial = random.longs(1 + random.nextInt(3), 0, size).toArray();
        long beyond = random.nextInt(5 * size);
        model.cut = n -> n == beyond;
        return model;
    }

    private static long target(Random random, int size, int rarity) {
        return switch (random.nextInt(3 * rarity)) {
            case 0 -> NumberModel.BREAKS;
            case 1, 2 -> NumberModel.FAILS;
            default -> random.nextInt(size);
        };
    }

    private static Budget randomBudget(Random random, int size) {
        return new Budget(
                random.nextInt(4) == 0 ? 1 + random.nextInt(size) : Budget.UNLIMITED,
                random.nextInt(6) == 0 ? 1 + random.nextInt(6) : Budget.UNLIMITED,
                Budget.UNLIMITED,
                Budget.UNLIMITED);
    }
}
