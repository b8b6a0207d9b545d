package dev.everypath.frontends.internal.reduction;

import static dev.everypath.frontends.internal.Checks.place;
import static dev.everypath.frontends.internal.Checks.pnml;
import static dev.everypath.frontends.internal.Checks.transition;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.Checks;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a user sees of reductions: when they apply, what is said of them, and the runs that come out. */
class ReductionsTest {
    private static final String COUNTERS = """
            byte done;
            active [3] proctype Counter() { byte i; do :: i < 3 -> i++ :: else -> break od; done++ }
            """;

    private static final String PIPELINE = """
            chan link[4] = [3] of { byte };
            proctype Stage(chan inp, out) { byte x; end: do :: inp?x -> out!x + 1 od }
            init {
              byte last;
              atomic { run Stage(link[0], link[1]); run Stage(link[1], link[2]); run Stage(link[2], link[3]) };
              link[0]!0; link[0]!10; link[0]!20;
              link[3]?last; assert(last == 3)
            }
            """;

    private final SearchOptions auto = options(SearchOrder.AUTO, Budget.NONE, Strength.NONE);

    @Test
    void localStepsAreMerged() {
        Report report = check(promela(COUNTERS), auto);

        assertThat(report.isVerified()).isTrue();
        assertThat(Checks.sweep(promela(COUNTERS)).states()).isGreaterThan(800);
        assertThat(report.states()).isLessThan(20);
        assertThat(summary(report)).contains("\nReduced by partial order, merged steps and dead-variable resets.\n");
    }

    @Test
    void theExclusiveUseOfChannelsIsInferredFromTheArgumentsOfRun() {
        Report report = check(promela(PIPELINE), auto);

        assertThat(report.isVerified()).isTrue();
        assertThat(report.states()).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"y = 1 - y", "if :: y = 0 :: y = 1 fi"})
    void aLocalLoopWithoutEndHidesNoOtherProcess(String step) {
        Checkable model = promela("bit g; active proctype Writer() { g = 1 }"
                + " active proctype Spinner() { byte y; again: " + step + "; if :: y < 2 -> goto again :: else fi }");
        Goal quiet = Goal.invariant("quiet", "", model.condition("g == 0", "test"));

        Report report = new Verification(model, List.of(quiet), auto, SearchListener.SILENT).run();

        assertThat(report.search().reductionNote()).startsWith("partial order");
        assertThat(report.property("quiet").status()).isEqualTo(Status.VIOLATED);
    }

    @Test
    void aFalseClaimOfExclusiveUseHidesNothing() {
        Report report = check(promela("""
                chan c = [2] of { byte };
                active [2] proctype Sender() { xs c; c!_pid }
                active proctype Receiver() { byte x; xr c; c?x; assert(x == 1) }
                """), auto);

        assertThat(report.property("assert").status()).isEqualTo(Status.VIOLATED);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            ltl soon { X (done == 0) }                  | 'soon' uses X
            never { do :: done < 9 od }                 | 'never' is a never claim, which can count steps
            active proctype Spy() { enabled(0) }        | the model uses enabled
            ltl at { [] (pc_value(0) < 99) }            | a property uses pc_value
            active proctype Boss() priority 2 { skip }  | the model uses priorities
            active proctype Spy() { do :: _last < 9 od } | no step is independent of the other processes and the properties
            """)
    void theReportSaysWhyEveryOrderWasKept(String addition, String reason) {
        assertThat(summary(check(promela(COUNTERS + addition), auto)))
                .contains("dead-variable resets alone, as " + reason + ".\n");
    }

    @Test
    void fairnessAndADepthBudgetKeepEveryOrder() {
        Checkable model = promela(COUNTERS + "ltl ends { <> (done == 3) }");
        Budget shallow = new Budget(Budget.UNLIMITED, 5, Budget.UNLIMITED, Budget.UNLIMITED);

        assertThat(check(model, options(SearchOrder.AUTO, Budget.NONE, Strength.WEAK))
                        .search()
                        .reductionNote())
                .isEqualTo("partial order, merged steps and dead-variable resets; for formulas, by dead-variable"
                        + " resets alone, as the check assumes fairness");
        assertThat(check(model, options(SearchOrder.AUTO, shallow, Strength.NONE))
                        .search()
                        .reductionNote())
                .isEqualTo("dead-variable resets alone, as the depth budget counts single steps");
    }

    @Test
    void theListenerHearsOfTheShortestRunAlone() {
        Checkable model = promela(COUNTERS + "active proctype Judge() { assert(done == 0) }");
        List<Verdict> heard = new ArrayList<>();
        SearchListener listener = new SearchListener() {
            @Override
            public void violated(Verdict verdict) {
                heard.add(verdict);
            }
        };

        Report report = new Verification(model, model.goals(), auto, listener).run();

        assertThat(heard).containsExactly(report.property("assert"));
        assertThat(heard.get(0).run().orElseThrow()).matches(run -> run.isShortest() && run.length() == 9);
    }

    @Test
    void aRunOfMergedStepsHasTheRealValuesAndIsNotCalledShortest() {
        Checkable model = promela(COUNTERS + "active proctype Judge() { byte unused; unused = 7; assert(done == 0) }");

        Trace run = check(model, options(SearchOrder.DFS, Budget.NONE, Strength.NONE))
                .property("assert")
                .run()
                .orElseThrow();

        assertThat(run.isShortest()).isFalse();
        assertThat(run.finalState()).containsEntry("Judge:3.unused", "7").containsEntry("Counter:0.i", "3");
    }

    @Test
    void aLassoClosesOnTheRealValuesOfDeadVariables() {
        Checkable model = promela("bit g; active proctype P() { byte x; do :: g = 1 - g; x = 5 od } ltl { <>[] g }");

        Trace run = check(model, options(SearchOrder.AUTO, Budget.NONE, Strength.WEAK))
                .property("ltl_0")
                .run()
                .orElseThrow();

        assertThat(run.steps().get(run.loopStart().orElseThrow()).before().variables())
                .isEqualTo(run.finalValues());
        assertThat(run.finalState()).containsEntry("P:0.x", "5");
    }

    @Test
    void aModelErrorHidesNoViolationThatComesBeforeIt() {
        Checkable model = promela("byte x; active proctype P() { byte i = 2, a[2]; x = 1; a[i] = 1 }");
        Goal quiet = Goal.invariant("quiet", "", model.condition("x == 0", "test"));

        Report report = new Verification(model, List.of(Goal.deadlock(), quiet), auto, SearchListener.SILENT).run();

        assertThat(report.property("quiet").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.property("deadlock").status()).isEqualTo(Status.INVALID_MODEL);
    }

    @Test
    void aNetThatIgnoresTransitionsStillNamesOnlyThoseThatNeverFire() {
        Report report = check(pnml(rings(3) + place("empty", 0) + transition("dead", "empty", "")), auto);

        assertThat(report.states()).isEqualTo(2);
        assertThat(report.search().reductionNote()).isEqualTo("stubborn sets");
        assertThat(report.warnings()).containsExactly("never fired: 'dead'");
    }

    @Test
    void aNetThatIsTooLargeToTellNamesNone() {
        Report report = check(pnml(rings(40) + place("empty", 0) + transition("dead", "empty", "")), auto);

        assertThat(report.isVerified()).isTrue();
        assertThat(report.warnings()).isEmpty();
    }

    @Test
    void anUnboundedNetIsStillFoundOut() {
        Report report = check(pnml(rings(2) + place("heap", 0) + transition("grow", "", "heap")), auto);

        assertThat(report.search().stop()).isEqualTo(Stop.UNBOUNDED);
        assertThat(summary(report)).contains("\nNot reduced, as the net is unbounded.\n");
    }

    private static String rings(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> place("a" + i, 1)
                        + place("b" + i, 0)
                        + transition("there" + i, "a" + i, "b" + i)
                        + transition("back" + i, "b" + i, "a" + i))
                .collect(Collectors.joining());
    }

    private static Checkable promela(String text) {
        return Format.load(Checks.source("m.pml", text));
    }

    private static Report check(Checkable model, SearchOptions options) {
        return new Verification(model, model.goals(), options, SearchListener.SILENT).run();
    }

    private static String summary(Report report) {
        return new Explanation(Audience.TERMINAL).summary(report);
    }

    private static SearchOptions options(SearchOrder order, Budget budget, Strength fairness) {
        return new SearchOptions(order, budget, false, false, 1, true, fairness, false);
    }
}
