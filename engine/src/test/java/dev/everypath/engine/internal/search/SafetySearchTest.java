package dev.everypath.engine.internal.search;

import static dev.everypath.engine.internal.result.Budget.UNLIMITED;
import static dev.everypath.engine.internal.search.NumberModel.largest;
import static dev.everypath.engine.internal.search.NumberModel.never;
import static dev.everypath.engine.internal.search.NumberModel.reach;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SafetySearchTest {
    private static final long[] NONE = {};

    /** Has no end, and 2^d states at depth d; below depth 50 it no longer branches. */
    private final NumberModel tree =
            new NumberModel(n -> n >= 1L << 50 ? new long[] {n + 1} : new long[] {2 * n + 1, 2 * n + 2});

    private final NumberModel line = new NumberModel(n -> n < 100 ? new long[] {n + 1} : NONE);

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void agreesWithANaiveSearchOnRandomGraphs(SearchOrder order) {
        for (int seed = 0; seed < 40; seed++) {
            Random random = new Random(seed * 7919L);
            int size = 2 + random.nextInt(seed % 10 == 0 ? 60_000 : 600);
            long[][] edges = new long[size][];
            Arrays.setAll(
                    edges,
                    n -> random.longs(random.nextInt(size) == 0 ? 0 : 1 + random.nextInt(3), 0, size)
                            .toArray());
            NumberModel model = new NumberModel(n -> edges[(int) n]);
            model.initial = random.longs(1 + random.nextInt(3), 0, size).toArray();
            Map<Long, Integer> distance = distances(model.initial, edges);
            long target = random.nextInt(size);

            Report report = model.check(
                    new SearchOptions(order, Budget.NONE, true, false, 1, false),
                    Goal.deadlock(),
                    never("avoid", n -> n == target),
                    reach("reach", n -> n == target),
                    largest("largest"));

            boolean reached = distance.containsKey(target);
            boolean stuck = distance.keySet().stream().anyMatch(n -> edges[n.intValue()].length == 0);
            assertThat(report.isComplete()).isTrue();
            assertThat(report.states()).isEqualTo(distance.size());
            assertThat(report.transitions())
                    .isEqualTo(distance.keySet().stream()
                            .mapToLong(n -> edges[n.intValue()].length)
                            .sum());
            assertThat(report.property("deadlock").status()).isEqualTo(stuck ? Status.VIOLATED : Status.VERIFIED);
            assertThat(report.property("avoid").status()).isEqualTo(reached ? Status.VIOLATED : Status.VERIFIED);
            assertThat(report.property("reach").status()).isEqualTo(reached ? Status.VERIFIED : Status.VIOLATED);
            assertThat(report.property("largest").value()).hasValue(Collections.max(distance.keySet()));
            if (reached) {
                Trace run = report.property("avoid").counterexample().orElseThrow();
                assertThat(run.finalState()).containsEntry("n", Long.toString(target));
                assertThat(run.isShortest()).isEqualTo(order != SearchOrder.DFS);
                assertThat(!run.isShortest() || run.steps().size() == distance.get(target))
                        .isTrue();
            }
        }
    }

    @Test
    void autoMeetsAnErrorThatIsTooDeepForBreadthFirstSearch() {
        Report report = tree.check(options(SearchOrder.AUTO, Budget.NONE), never("deep", n -> n == (1L << 51) + 5000));

        Trace run = report.property("deep").counterexample().orElseThrow();
        assertThat(run.steps()).hasSizeGreaterThan(5000);
        assertThat(run.isShortest()).isFalse();
    }

    @Test
    void autoPrefersTheShortestRunWhenThatIsAffordable() {
        Report report = tree.check(
                options(SearchOrder.AUTO, Budget.NONE), never("either", n -> n == 100_000 || n == (1L << 40) - 1));

        Trace run = report.property("either").counterexample().orElseThrow();
        assertThat(run.finalState()).containsEntry("n", "100000");
        assertThat(run.isShortest()).isTrue();
    }

    @Test
    void autoFindsWithinAStateBudgetWhatDepthFirstSearchWould() {
        Budget budget = new Budget(500, UNLIMITED, UNLIMITED, UNLIMITED);

        Report report =
                tree.check(options(SearchOrder.AUTO, budget), never("deep", n -> n > 1L << 45), Goal.deadlock());

        assertThat(report.property("deep").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(report.states()).isEqualTo(500);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aStateBudgetIsExact(SearchOrder order) {
        Goal[] goals = {never("high", n -> n > 100), reach("last", n -> n == 99), largest("largest")};

        Report cut = line.check(options(order, new Budget(100, UNLIMITED, UNLIMITED, UNLIMITED)), goals);
        Report whole = line.check(options(order, new Budget(101, UNLIMITED, UNLIMITED, UNLIMITED)), goals);

        assertThat(cut.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.INCONCLUSIVE, Status.VERIFIED, Status.INCONCLUSIVE);
        assertThat(cut.property("high").evidence()).isEqualTo(Evidence.BOUNDED);
        assertThat(cut.property("high").reason()).contains("state budget exhausted: 100 states stored");
        assertThat(whole.isVerified()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void statesJustPastTheDepthBudgetAreCheckedButNotExpanded(SearchOrder order) {
        Report report = line.check(
                options(order, new Budget(UNLIMITED, 10, UNLIMITED, UNLIMITED)),
                never("eleven", n -> n == 11),
                never("twelve", n -> n == 12),
                Goal.deadlock());

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VIOLATED, Status.INCONCLUSIVE, Status.INCONCLUSIVE);
        assertThat(report.search().stop()).isEqualTo(Stop.DEPTH_BUDGET);
        assertThat(report.search().counters().depth()).isEqualTo(10);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    @Tag("slow")
    void timeAndMemoryBudgetsLeaveNoEvidence(SearchOrder order) {
        Report timed = tree.check(options(order, new Budget(UNLIMITED, UNLIMITED, 30, UNLIMITED)), Goal.deadlock());
        Report full = tree.check(options(order, new Budget(UNLIMITED, UNLIMITED, UNLIMITED, 2 << 20)), Goal.deadlock());

        assertThat(timed.property("deadlock").reason()).contains("time budget exhausted");
        assertThat(full.property("deadlock").reason()).contains("memory budget exhausted: 2 MB");
        assertThat(List.of(timed.property("deadlock"), full.property("deadlock")))
                .allMatch(verdict -> verdict.status() == Status.INCONCLUSIVE && verdict.evidence() == Evidence.UNKNOWN);
    }

    @Test
    @Tag("slow")
    void aStepThatNeverReturnsEndsAtTheTimeBudget() {
        NumberModel stuck = new NumberModel(n -> {
            while (!Thread.currentThread().isInterrupted()) {
                LockSupport.park();
            }
            return NONE;
        });

        Report report = stuck.check(
                options(SearchOrder.BFS, new Budget(UNLIMITED, UNLIMITED, 200, UNLIMITED)), Goal.deadlock());

        assertThat(report.property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(report.search().stop()).isEqualTo(Stop.TIME_BUDGET);
    }

    @Test
    void aCancelledCheckKeepsWhatItFound() {
        List<Verification> check = new ArrayList<>();
        SearchListener cancelOnViolation = new SearchListener() {
            @Override
            public void violated(Verdict verdict) {
                check.get(0).cancel();
            }
        };
        check.add(new Verification(
                tree,
                List.of(never("nine", n -> n == 9), Goal.deadlock()),
                SearchOptions.defaults(),
                cancelOnViolation));

        Report report = check.get(0).run();

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VIOLATED, Status.INCONCLUSIVE);
        assertThat(report.search().stop()).isEqualTo(Stop.CANCELLED);
    }

    @Test
    void failFastStopsAtAViolationButNotAtAWitness() {
        Report report = line.check(
                new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, true, 1, false),
                reach("two", n -> n == 2),
                never("five", n -> n == 5),
                Goal.deadlock());

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VERIFIED, Status.VIOLATED, Status.INCONCLUSIVE);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aStateOutsideTheModelsBoundsIsCheckedAndIsNoDeadlock(SearchOrder order) {
        line.cut = n -> n == 7;

        Report report = line.check(options(order, Budget.NONE), never("seven", n -> n == 7), Goal.deadlock());

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VIOLATED, Status.INCONCLUSIVE);
        assertThat(report.search().stop()).isEqualTo(Stop.MODEL_BOUNDS);
    }

    @Test
    void aFailedAssertionIsNoDeadlockAndIsNeverSilent() {
        NumberModel model = new NumberModel(n -> new long[] {n < 3 ? n + 1 : NumberModel.FAILS});

        Report both = model.check(SearchOptions.defaults(), Goal.deadlock(), Goal.assertions());
        Report unwatched = model.check(SearchOptions.defaults(), Goal.deadlock());

        assertThat(both.properties()).extracting(Verdict::status).containsExactly(Status.VERIFIED, Status.VIOLATED);
        assertThat(both.property("assert").reason()).contains("failed in 3");
        assertThat(both.warnings()).isEmpty();
        assertThat(unwatched.warnings())
                .containsExactly("an assertion fails, but the property 'assert' was not checked");
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aModelErrorInvalidatesWhatIsUndecided(SearchOrder order) {
        NumberModel model = new NumberModel(n -> new long[] {n < 3 ? n + 1 : NumberModel.BREAKS});

        Report report = model.check(options(order, Budget.NONE), never("one", n -> n == 1), Goal.deadlock());

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VIOLATED, Status.INVALID_MODEL);
        assertThat(report.modelError().orElseThrow().steps()).hasSize(4);
    }

    @Test
    void aModelWithNoInitialStateIsInvalid() {
        line.initial = NONE;

        assertThat(line.check(SearchOptions.defaults(), Goal.deadlock())
                        .property("deadlock")
                        .reason())
                .contains("the model has no initial state");
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aModelThatChangesItsMindLateIsInvalid(SearchOrder order) {
        AtomicLong calls = new AtomicLong();
        NumberModel model =
                new NumberModel(n -> new long[] {(n + (calls.incrementAndGet() > 3000 && n == 5 ? 2 : 1)) % 5000});

        Verdict verdict =
                model.check(options(order, Budget.NONE), Goal.deadlock()).property("deadlock");

        assertThat(verdict.status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(verdict.reason().orElseThrow()).startsWith("the model does not replay the same way twice");
        assertThat(verdict.counterexample().orElseThrow().finalState()).containsEntry("n", "7");
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void aPropertyThatFailsMakesTheModelInvalid(SearchOrder order) {
        Report report = line.check(options(order, Budget.NONE), never("fails", n -> n == 7 && fail()));

        assertThat(report.property("fails").status()).isEqualTo(Status.INVALID_MODEL);
        assertThat(report.modelError().orElseThrow().steps()).hasSize(7);
    }

    @Test
    void aPropertyThatHoldsOnlyOnTheFastPathIsNotVerified() {
        AtomicLong calls = new AtomicLong();
        Set<Long> asked = new HashSet<>();

        for (Goal goal : List.of(
                never("fickle", n -> n == 7 && calls.incrementAndGet() == 2),
                never("brittle", n -> n == 7 && !asked.add(n) && fail()))) {
            assertThat(line.check(SearchOptions.defaults(), goal)
                            .property(goal.id())
                            .status())
                    .as(goal.id())
                    .isEqualTo(Status.INVALID_MODEL);
        }
    }

    @Test
    void anAssertionThatHoldsOnlyWhenFirstRunIsNotVerified() {
        Set<Long> expanded = new HashSet<>();
        NumberModel model = new NumberModel(n -> expanded.add(n) ? new long[] {0} : new long[] {0, NumberModel.FAILS});

        assertThat(model.check(SearchOptions.defaults(), Goal.assertions())
                        .property("assert")
                        .status())
                .isEqualTo(Status.INVALID_MODEL);
    }

    @Test
    void statesThatTheStateBudgetLeavesUnexpandedAreChecked() {
        Budget budget = new Budget(100, UNLIMITED, UNLIMITED, UNLIMITED);

        Report report = tree.check(options(SearchOrder.BFS, budget), never("last", n -> n == 99));

        assertThat(report.property("last").status()).isEqualTo(Status.VIOLATED);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void anAssertionCanFailOnTheWayToAnInitialState(SearchOrder order) {
        line.initial = new long[] {0, NumberModel.FAILS};

        Report report = line.check(options(order, Budget.NONE), Goal.assertions());

        assertThat(report.property("assert").status()).isEqualTo(Status.VIOLATED);
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void noInitialStateIsLostWhenTheEncodingWidens(SearchOrder order) {
        NumberModel model = new NumberModel(n -> n == 0 ? new long[] {9} : NONE);
        model.initial = new long[] {0, 5};
        for (long largest : new long[] {3, 7}) {
            model.largestAtFirst = largest;

            Report report = model.check(options(order, Budget.NONE), never("five", n -> n == 5), largest("largest"));

            assertThat(report.property("five").status()).isEqualTo(Status.VIOLATED);
            assertThat(report.states()).isEqualTo(3);
        }
    }

    @Test
    void aMaximumMayBeNegative() {
        Report report = line.check(SearchOptions.defaults(), largest("largest", n -> n - 500));

        assertThat(report.property("largest").value()).hasValue(-400);
        assertThat(report.warnings()).isEmpty();
    }

    @Test
    void nothingAboutADoubtfulModelIsVerified() {
        line.doubts = List.of("it reads the clock");

        Report report = line.check(SearchOptions.defaults(), never("high", n -> n > 100), reach("two", n -> n == 2));

        assertThat(report.properties()).allSatisfy(verdict -> {
            assertThat(verdict.status()).isEqualTo(Status.INCONCLUSIVE);
            assertThat(verdict.reason()).contains("the model may not behave the same way twice: it reads the clock");
        });
    }

    @ParameterizedTest
    @EnumSource(SearchOrder.class)
    void provenGrowthEndsTheSearchAfterNearbyViolations(SearchOrder order) {
        NumberModel counter = new NumberModel(n -> new long[] {n + 1});
        counter.growth = Optional.of(stretch -> stretch.size() > 1 ? Optional.of("n grows") : Optional.empty());

        Report report = counter.check(options(order, Budget.NONE), never("high", n -> n == 5000), Goal.deadlock());

        assertThat(report.property("high").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.property("deadlock").status()).isEqualTo(Status.INCONCLUSIVE);
        assertThat(report.property("deadlock").reason()).contains("n grows");
    }

    private static boolean fail() {
        throw new ModelFault("it fails", null);
    }

    private static SearchOptions options(SearchOrder order, Budget budget) {
        return new SearchOptions(order, budget, false, false, 1, false);
    }

    private static Map<Long, Integer> distances(long[] initial, long[][] edges) {
        Map<Long, Integer> distance = new HashMap<>();
        Arrays.stream(initial).forEach(n -> distance.put(n, 0));
        Deque<Long> queue = new ArrayDeque<>(distance.keySet());
        while (!queue.isEmpty()) {
            long state = queue.remove();
            for (long next : edges[(int) state]) {
                if (distance.putIfAbsent(next, distance.get(state) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distance;
    }
}
