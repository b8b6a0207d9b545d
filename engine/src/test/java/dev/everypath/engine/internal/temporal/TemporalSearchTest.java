package dev.everypath.engine.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.Structure.Arc;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TemporalSearchTest {
    private static final Formula P = Formula.atom(0);
    private static final Formula Q = Formula.atom(1);
    private static final Formula R = Formula.atom(2);
    private static final Goal P_RECURS = ltl("recurs", always(eventually(P)));
    private static final Goal P_PERSISTS = ltl("persists", eventually(always(P)));
    private static final Goal P_STAYS_POSSIBLE = Structure.goal(
            "possible", Goal.Kind.CTL, Formula.of(Op.EVERY_PATH, always(Formula.of(Op.SOME_PATH, eventually(P)))));

    @ParameterizedTest
    @EnumSource
    @Tag("slow")
    void aLongRingNeedsNoDeepStack(SearchOrder order) {
        int size = 300_000;
        Report report =
                ring(size).check(options(order, Budget.NONE, Strength.STRONG), P_RECURS, P_PERSISTS, P_STAYS_POSSIBLE);

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VERIFIED, Status.VIOLATED, Status.VERIFIED);
        assertThat(report.property("persists").counterexample().orElseThrow().steps())
                .hasSize(size);
        assertThat(report.states()).isEqualTo(size);
        assertThat(report.isComplete()).isTrue();
    }

    @Test
    @Tag("slow")
    void noBudgetEndsInAVerdict() {
        long none = Budget.UNLIMITED;
        Map<Stop, Budget> budgets = Map.of(
                Stop.STATE_BUDGET, new Budget(1000, none, none, none),
                Stop.DEPTH_BUDGET, new Budget(none, 1000, none, none),
                Stop.MEMORY_BUDGET, new Budget(none, none, none, 2 << 20),
                Stop.TIME_BUDGET, new Budget(none, none, 50, none));
        budgets.forEach((stop, budget) -> {
            Report report = ring(Integer.MAX_VALUE)
                    .check(options(SearchOrder.AUTO, budget, Strength.NONE), P_RECURS, P_STAYS_POSSIBLE);

            assertThat(report.search().stop()).isEqualTo(stop);
            assertThat(report.properties()).extracting(Verdict::status).containsOnly(Status.INCONCLUSIVE);
        });
    }

    @Test
    void aNearLassoIsFoundInAnEndlessModel() {
        Structure model = new Structure(
                state -> List.of(arc(state + 1, 0), arc(Math.min(state, 3), 1)), state -> state == 0 ? 1 : 0);

        Trace run = model.check(SearchOptions.defaults(), P_RECURS)
                .property("recurs")
                .counterexample()
                .orElseThrow();

        assertThat(run.steps()).hasSize(2);
        assertThat(run.loop().starved()).containsExactly(new Trace.Starved("a0", Strength.WEAK));
    }

    @Test
    void oneThatIsEnabledOnAndOffNeedsStrongFairness() {
        List<List<Arc>> arcs = List.of(List.of(arc(1, 0), arc(2, 1)), List.of(arc(0, 0)), List.of());
        Structure model = new Structure(arcs::get, state -> state == 2 ? 1 : 0);

        Verdict weak = model.check(options(SearchOrder.AUTO, Budget.NONE, Strength.WEAK), P_RECURS)
                .property("recurs");
        Report strong = model.check(options(SearchOrder.AUTO, Budget.NONE, Strength.STRONG), P_RECURS);

        assertThat(weak.counterexample().orElseThrow().loop().starved())
                .containsExactly(new Trace.Starved("a1", Strength.STRONG));
        assertThat(strong.isVerified()).isTrue();
    }

    @Test
    void anAntecedentThatIsNeverTrueIsPointedOut() {
        Report report = ring(50).check(
                        SearchOptions.defaults(),
                        ltl("answers", always(Formula.of(Op.IMPLIES, Q, eventually(P)))),
                        P_RECURS);

        assertThat(report.isVerified()).isTrue();
        assertThat(report.property("answers").temporal().orElseThrow().vacuousAtom())
                .isEqualTo("p1");
        assertThat(report.warnings())
                .singleElement()
                .asString()
                .startsWith("vacuous: in 'answers', 'p1' is never true");
    }

    @Test
    void fairnessThatLeavesNoRunIsPointedOut() {
        Structure model = ring(5);
        model.conventions = new Conventions(
                Conventions.DeadEnds.IGNORED, Conventions.Start.EVERY, false, List.of(Structure.proposition(1)));

        Report report = model.check(SearchOptions.defaults(), P_PERSISTS);

        assertThat(report.isVerified()).isTrue();
        assertThat(report.warnings()).singleElement().asString().startsWith("vacuous: no run meets every fairness set");
    }

    @Test
    void aDoubtfulModelDoesNotPassAsBounded() {
        Structure model = ring(50);
        model.cut = state -> state == 20;
        model.doubts = List.of("it reads a clock");

        for (Goal goal : List.of(P_RECURS, P_STAYS_POSSIBLE)) {
            assertThat(model.check(SearchOptions.defaults(), goal).search().stop())
                    .isEqualTo(Stop.DOUBTFUL_MODEL);
        }
    }

    @Test
    void aDoubtThatOnlyTheLastFormulaBringsToLightWithdrawsEveryPass() {
        Structure model = new Structure(state -> List.of(arc(1 - state, 0)), state -> state == 0 ? 0b11 : 0b10);
        SearchListener doubting = new SearchListener() {
            @Override
            public void violated(Verdict verdict) {
                model.doubts = List.of("a static field has changed");
            }
        };
        List<Goal> goals = List.of(
                Goal.reach("some p", "", Structure.proposition(0).atom()),
                Goal.invariant("always q", "", Structure.proposition(1).atom()),
                ltl("still q", always(Q)),
                P_PERSISTS);

        Report report = new Verification(model, goals, SearchOptions.defaults(), doubting).run();

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.INCONCLUSIVE, Status.INCONCLUSIVE, Status.INCONCLUSIVE, Status.VIOLATED);
        assertThat(report.property("some p").reason().orElseThrow()).endsWith("a static field has changed");
    }

    @Test
    void aPropositionThatFailsMakesTheModelInvalidOnlyWhereItIsAsked() {
        Structure model = ring(5);
        model.undefined = state -> state == 3;
        Formula guarded = Formula.of(Op.AND, P, R);

        assertThat(status(model, ltl("f", always(R.negated())))).isEqualTo(Status.INVALID_MODEL);
        assertThat(status(model, ltl("f", always(guarded.negated())))).isEqualTo(Status.VERIFIED);
        assertThat(status(model, neverOnce(R))).isEqualTo(Status.INVALID_MODEL);
        assertThat(status(model, neverOnce(guarded))).isEqualTo(Status.VERIFIED);
    }

    @Test
    void aModelThatMustFailNowhereIsSearchedBeyondWhatTheFormulaNeeds() {
        Structure model = ring(5);
        model.broken = state -> state == 3;
        model.mustFailNowhere = true;

        assertThat(status(model, ltl("f", P))).isEqualTo(Status.INVALID_MODEL);
    }

    @Test
    void aLassoDoesNotHideAModelErrorThatTheSearchHasMet() {
        Structure model = new Structure(state -> List.of(arc(0, 0), arc(1, 0)), state -> 0);
        model.broken = state -> state == 1;
        Automaton neverP = new Automaton(List.of(List.of(new Automaton.Edge(P.negated(), 0, 1))), 1);

        Report report = model.check(SearchOptions.defaults(), Structure.claim(neverP));

        assertThat(report.property("never").status()).isEqualTo(Status.VIOLATED);
        assertThat(report.search().stop()).isEqualTo(Stop.INVALID_MODEL);
    }

    @Test
    void aModelThatChangesItsMindLateIsInvalid() {
        AtomicBoolean isLate = new AtomicBoolean();
        Structure model = new Structure(
                state -> {
                    isLate.compareAndSet(false, state == 9);
                    return List.of(arc(state == 1 && isLate.get() ? 1 : (state + 1) % 10, 0));
                },
                state -> state == 0 ? 1 : 0);
        model.runsUserCode = true;

        assertThat(status(model, P_RECURS)).isEqualTo(Status.INVALID_MODEL);
    }

    @ParameterizedTest
    @EnumSource
    void withNoInitialStateTheConventionDecides(Conventions.Start start) {
        Structure model = ring(5);
        model.initial = List.of();
        model.conventions = new Conventions(Conventions.DeadEnds.REPEAT, start, false, List.of());
        Status expected = switch (start) {
            case EVERY -> Status.INVALID_MODEL;
            case EVERY_IF_ANY -> Status.VERIFIED;
            case SOME -> Status.VIOLATED;
        };

        assertThat(status(model, P_RECURS)).isEqualTo(expected);
        assertThat(status(model, P_STAYS_POSSIBLE)).isEqualTo(expected);
    }

    @Test
    void aStartThatIsCutOffMayBeTheOneThatSatisfiesTheFormula() {
        Structure model = new Structure(state -> List.of(arc(state, 0)), state -> 0);
        model.initial = List.of(0, 1);
        model.cut = state -> state == 1;
        model.conventions = new Conventions(Conventions.DeadEnds.REPEAT, Conventions.Start.SOME, false, List.of());

        assertThat(status(model, P_RECURS)).isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aPremiseThatMayHoldBeyondTheBoundsIsNotTakenForFalse() {
        Structure model = ring(5);
        model.cut = state -> state == 2;
        Formula premise = Formula.of(Op.SOME_PATH, eventually(Q));

        assertThat(status(model, Structure.goal("f", Goal.Kind.CTL, Formula.of(Op.IMPLIES, premise, Q))))
                .isEqualTo(Status.INCONCLUSIVE);
    }

    @Test
    void aPropositionThatHoldsOnlyOnTheFastPathIsNotVerified() {
        AtomicBoolean wasAsked = new AtomicBoolean();
        Structure model =
                new Structure(state -> List.of(arc(1, 0)), state -> state == 1 && wasAsked.getAndSet(true) ? 0 : 1);
        model.runsUserCode = true;

        assertThat(status(model, ltl("f", always(P)))).isEqualTo(Status.INVALID_MODEL);
    }

    /** The line is longer than what is searched before a survey takes over. */
    @ParameterizedTest
    @EnumSource
    void aViolationAtTheEndOfALongLineIsFound(SearchOrder order) {
        int last = 20_000;
        Structure line =
                new Structure(state -> List.of(arc(Math.min(last, state + 1), 0)), state -> state < last ? 1 : 0);

        Report report = line.check(options(order, Budget.NONE, Strength.WEAK), ltl("stays", always(P)), P_RECURS);

        assertThat(report.properties()).extracting(Verdict::status).containsOnly(Status.VIOLATED);
    }

    @ParameterizedTest
    @EnumSource
    void pruningKeepsACycleOfMoreActorsThanItHasBits(Strength fairness) {
        List<Arc> loops =
                IntStream.range(0, 40).mapToObj(actor -> arc(0, actor)).toList();
        Structure model = new Structure(state -> loops, state -> 0);

        Report report = Sharing.eagerly(
                1, options(SearchOrder.BFS, Budget.NONE, fairness), chosen -> model.check(chosen, P_RECURS));

        assertThat(report.property("recurs").status()).isEqualTo(Status.VIOLATED);
    }

    @ParameterizedTest
    @EnumSource
    void pruningOwesNothingToOneThatCouldOnlyReceive(Strength fairness) {
        List<List<Arc>> arcs = List.of(List.of(arc(0, 0), new Arc(1, 0, 1)), List.of());
        Structure model = new Structure(arcs::get, state -> state);

        Report report = Sharing.eagerly(
                1, options(SearchOrder.BFS, Budget.NONE, fairness), chosen -> model.check(chosen, P_RECURS));

        assertThat(report.property("recurs").status()).isEqualTo(Status.VIOLATED);
    }

    /** State 0 must be left for good. That cuts 1 off from 2, and each of these starves the actor that the other serves. */
    @Test
    void twoUnfairCyclesDoNotMakeAFairOne() {
        List<List<Arc>> arcs = List.of(
                List.of(arc(1, 1), arc(2, 2), arc(3, 0)),
                List.of(arc(1, 1), arc(0, 2)),
                List.of(arc(2, 2), arc(0, 1)),
                List.of());
        Structure model = new Structure(arcs::get, state -> state == 3 ? 1 : 0);
        Goal avoidable = Structure.goal("avoidable", Goal.Kind.CTL, Formula.of(Op.SOME_PATH, always(P.negated())));

        Report report = model.check(options(SearchOrder.AUTO, Budget.NONE, Strength.STRONG), P_RECURS, avoidable);

        assertThat(report.properties()).extracting(Verdict::status).containsExactly(Status.VERIFIED, Status.VIOLATED);
    }

    /** Without state 0, the cycle at 2 is unfair and is found first. */
    @Test
    void anUnfairCycleDoesNotHideAFairOne() {
        List<List<Arc>> arcs = List.of(
                List.of(arc(1, 1), arc(3, 0)), List.of(arc(1, 1), arc(2, 1)), List.of(arc(2, 1), arc(0, 2)), List.of());
        Structure model = new Structure(arcs::get, state -> state == 3 ? 1 : 0);
        Goal inevitable = Structure.goal("inevitable", Goal.Kind.CTL, Formula.of(Op.EVERY_PATH, eventually(P)));

        Report report = model.check(options(SearchOrder.AUTO, Budget.NONE, Strength.STRONG), inevitable, P_RECURS);

        assertThat(report.properties()).extracting(Verdict::status).containsOnly(Status.VIOLATED);
    }

    /** Steps that go back in the numbering defeat the passes, so these need the reversed edges. */
    @Test
    void fixpointsThatRunAgainstTheNumberingAreExact() {
        int size = 3000;
        IntFunction<List<Arc>> down = state -> state == 1800
                ? List.of(arc(state - 1, 0), arc(state + 1, 0))
                : List.of(arc(state % 1000 == 0 ? state : state - 1, 0));
        Structure ladder = new Structure(
                state -> state == size
                        ? IntStream.range(0, size)
                                .mapToObj(rung -> arc(rung, 0))
                                .toList()
                        : down.apply(state),
                state -> state == 1000 ? 0b01 : state == 1500 ? 0 : 0b10);
        ladder.initial = List.of(size);
        SearchOptions naming =
                new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, false, 1, false, Strength.NONE, true);

        Report report = ladder.check(
                naming,
                Structure.goal("may", Goal.Kind.CTL, Formula.of(Op.SOME_PATH, eventually(P))),
                Structure.goal("until", Goal.Kind.CTL, Formula.of(Op.SOME_PATH, Formula.of(Op.UNTIL, Q, P))),
                Structure.goal("must", Goal.Kind.CTL, Formula.of(Op.EVERY_PATH, eventually(P))));

        assertThat(report.property("may").temporal().orElseThrow().satisfying())
                .hasSize(1001)
                .containsAll(names(1000, 2000));
        assertThat(report.property("until").temporal().orElseThrow().satisfying())
                .hasSize(501)
                .containsAll(names(1000, 1500));
        assertThat(report.property("must").temporal().orElseThrow().satisfying())
                .isEqualTo(names(1000, 1800));
    }

    @Test
    void failingFastLeavesTheRestUndecided() {
        SearchOptions options = new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, true, 1, false);

        Report report = ring(5).check(options, P_PERSISTS, P_RECURS);

        assertThat(report.properties())
                .extracting(Verdict::status)
                .containsExactly(Status.VIOLATED, Status.INCONCLUSIVE);
        assertThat(report.search().stop()).isEqualTo(Stop.FAIL_FAST);
    }

    private static Status status(Structure model, Goal goal) {
        return model.check(SearchOptions.defaults(), goal).property(goal.id()).status();
    }

    private static Goal neverOnce(Formula condition) {
        return Structure.claim(new Automaton(
                List.of(
                        List.of(new Automaton.Edge(Formula.TRUE, 0, 0), new Automaton.Edge(condition, 1, 0)),
                        List.of(new Automaton.Edge(Formula.TRUE, 1, 1))),
                1));
    }

    private static Structure ring(int size) {
        return new Structure(state -> List.of(arc((state + 1) % size, 0)), state -> state == 0 ? 1 : 0);
    }

    private static List<String> names(int first, int end) {
        return IntStream.range(first, end).mapToObj(state -> "s" + state).toList();
    }

    private static Arc arc(int target, int actor) {
        return new Arc(target, actor, Structure.NOBODY);
    }

    private static SearchOptions options(SearchOrder order, Budget budget, Strength fairness) {
        return new SearchOptions(order, budget, false, false, 1, false, fairness, false);
    }

    private static Goal ltl(String id, Formula formula) {
        return Structure.goal(id, Goal.Kind.LTL, formula);
    }

    private static Formula always(Formula operand) {
        return Formula.of(Op.ALWAYS, operand);
    }

    private static Formula eventually(Formula operand) {
        return Formula.of(Op.EVENTUALLY, operand);
    }
}
