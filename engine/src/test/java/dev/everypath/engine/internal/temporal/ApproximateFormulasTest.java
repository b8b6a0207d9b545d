package dev.everypath.engine.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.RandomStructuresTest.Kind;
import dev.everypath.engine.internal.temporal.Structure.Arc;
import dev.everypath.engine.internal.translate.RandomFormulas;
import java.util.EnumSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds the nested depth-first search against the exact one, under each kind of fairness and each convention. */
class ApproximateFormulasTest {
    private static final int CASES = Integer.getInteger("everypath.structures", 200);
    private static final Budget SMALL = new Budget(Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED, 4 << 20);
    private static final List<Hashing> WAYS = List.of(
            new Hashing(Store.FINGERPRINT, 0, OptionalLong.empty()),
            new Hashing(Store.BITSTATE, 0, OptionalLong.empty()),
            new Hashing(Store.EXACT, 2, OptionalLong.empty()));

    @ParameterizedTest
    @EnumSource
    void findsAFairLassoJustWhenThereIsOne(Kind kind) {
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(43L * seed + kind.name().hashCode());
            Reference reference = RandomStructuresTest.reference(random, kind, seed % 2 == 0 ? 5 : 12);
            Structure model = reference.model();
            int beyond = random.nextInt(4 * model.listed);
            model.cut = state -> state == beyond;
            Formula formula =
                    RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, Structure.PROPOSITIONS, 2 + random.nextInt(6));
            Goal goal = Structure.goal("f", Goal.Kind.LTL, formula);
            SearchOptions options = options(reference.imposed(), SMALL);

            boolean isViolated = model.check(options, goal).property("f").status() == Status.VIOLATED;
            Verdict verdict = model.check(options.with(WAYS.get(seed % WAYS.size())), goal)
                    .property("f");

            seen.add(verdict.status());
            assertThat(verdict.status())
                    .as("seed %d", seed)
                    .isEqualTo(isViolated ? Status.VIOLATED : Status.INCONCLUSIVE);
            if (isViolated) {
                Trace run = verdict.counterexample().orElseThrow();
                assertThat(run.isShortest()).isFalse();
                assertThat(RandomStructuresTest.isCounterexample(reference, formula, run))
                        .as("seed %d", seed)
                        .isTrue();
            } else if (kind == Kind.NONE || kind == Kind.WEAK) {
                // Without strong fairness, the nested search is right by itself.
                boolean needsEveryStart = model.conventions.start() == Conventions.Start.SOME;
                assertThat(needsEveryStart
                                || verdict.temporal().orElseThrow().warnings().isEmpty())
                        .as("seed %d", seed)
                        .isTrue();
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.VIOLATED, Status.INCONCLUSIVE);
    }

    /** Actor 1 can leave each state for the goal, but the last: there actor 0 leads far back. */
    @ParameterizedTest
    @CsvSource({"WEAK, VIOLATED", "STRONG, INCONCLUSIVE"})
    void aLongLoopFarFromTheStartCountsOnlyIfItIsFair(Strength fairness, Status expected) {
        int last = 40_000;
        int goal = last + 1;
        Structure model = new Structure(
                state -> state == goal
                        ? List.of()
                        : state == last
                                ? List.of(new Arc(last / 2, 0, Structure.NOBODY))
                                : List.of(new Arc(state + 1, 0, Structure.NOBODY), new Arc(goal, 1, Structure.NOBODY)),
                state -> state == goal ? 1 : 0);

        Report report = model.check(
                options(fairness, Budget.NONE).with(WAYS.get(0)),
                Structure.goal("f", Goal.Kind.LTL, Formula.of(Op.EVENTUALLY, Formula.atom(0))));

        assertThat(report.property("f").status()).isEqualTo(expected);
        assertThat(report.warnings()).hasSize(expected == Status.VIOLATED ? 0 : 1);
    }

    @Test
    void ctlIsNotExecuted() {
        Structure model = new Structure(state -> List.of(), state -> 1);

        Verdict verdict = model.check(
                        options(Strength.NONE, SMALL).with(WAYS.get(1)),
                        Structure.goal("f", Goal.Kind.CTL, Formula.atom(0)))
                .property("f");

        assertThat(verdict.status()).isEqualTo(Status.NOT_EXECUTED);
        assertThat(verdict.reason()).contains("CTL needs the whole graph, and so the exact store");
    }

    private static SearchOptions options(Strength fairness, Budget budget) {
        return new SearchOptions(SearchOrder.AUTO, budget, false, false, 2, false, fairness, false);
    }
}
