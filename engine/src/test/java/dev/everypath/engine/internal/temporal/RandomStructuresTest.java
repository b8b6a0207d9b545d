package dev.everypath.engine.internal.temporal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.parallel.Sharing;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Conventions.DeadEnds;
import dev.everypath.engine.internal.space.Conventions.Start;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.temporal.Reference.Step;
import dev.everypath.engine.internal.temporal.Structure.Arc;
import dev.everypath.engine.internal.translate.RandomFormulas;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Holds LTL and CTL against {@link Reference}, under each kind of fairness and each convention. */
class RandomStructuresTest {
    private static final int CASES = Integer.getInteger("everypath.structures", 400);
    private static final int LONGEST_LASSO = 6;

    enum Kind {
        NONE,
        WEAK,
        STRONG,
        DECLARED,
        SETS
    }

    @ParameterizedTest
    @EnumSource
    void ltlAgreesWithEveryShortLasso(Kind kind) {
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(31L * seed + kind.name().hashCode());
            Reference reference = reference(random, kind, 4);
            Structure model = reference.model();
            Formula formula =
                    RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, Structure.PROPOSITIONS, 2 + random.nextInt(6));
            Verdict verdict = check(random, reference, Structure.goal("f", Goal.Kind.LTL, formula));
            seen.add(verdict.status());
            if (verdict.status() == Status.VERIFIED) {
                IntPredicate holds = start -> !reference.someLassoBreaks(formula, List.of(), start, LONGEST_LASSO);
                assertThat(holdsAtTheStart(model, holds)).as("seed %d", seed).isTrue();
            } else {
                assertThat(isCounterexample(
                                reference, formula, verdict.counterexample().orElseThrow()))
                        .as("seed %d", seed)
                        .isTrue();
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.VERIFIED, Status.VIOLATED);
    }

    @ParameterizedTest
    @EnumSource
    void ctlAgreesInEveryState(Kind kind) {
        int runs = 0;
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(37L * seed + kind.name().hashCode());
            Reference reference = reference(random, kind, 6);
            Formula formula = branching(random);
            int expected = reference.satisfying(formula);
            Verdict verdict = check(random, reference, Structure.goal("f", Goal.Kind.CTL, formula));
            assertThat(verdict.temporal().orElseThrow().satisfying())
                    .as("seed %d", seed)
                    .containsExactlyInAnyOrderElementsOf(reference
                            .members(expected)
                            .mapToObj(state -> "s" + state)
                            .toList());
            boolean holds = holdsAtTheStart(reference.model(), start -> Reference.has(expected, start));
            assertThat(verdict.status()).as("seed %d", seed).isEqualTo(holds ? Status.VERIFIED : Status.VIOLATED);
            runs += verdict.run().isPresent() ? 1 : 0;
        }
        assertThat(runs).isGreaterThan(CASES / 10);
    }

    @ParameterizedTest
    @EnumSource
    void aVerdictWithinBoundsIsTheVerdictWithoutThem(Kind kind) {
        Set<Status> seen = EnumSet.noneOf(Status.class);
        for (int seed = 0; seed < CASES; seed++) {
            Random random = new Random(41L * seed + kind.name().hashCode());
            Reference reference = reference(random, kind, 6);
            Structure model = reference.model();
            Goal[] goals = {
                Structure.goal(
                        "ltl",
                        Goal.Kind.LTL,
                        RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, Structure.PROPOSITIONS, 5)),
                Structure.goal("ctl", Goal.Kind.CTL, branching(random))
            };
            SearchOptions options = options(random, reference);
            Report whole = model.check(options, goals);
            int beyond = random.nextInt(model.listed);
            model.cut = state -> state == beyond;
            for (Verdict verdict : model.check(options, goals).properties()) {
                seen.add(verdict.status());
                assertThat(verdict.status())
                        .as("seed %d", seed)
                        .isIn(Status.INCONCLUSIVE, whole.property(verdict.id()).status());
            }
        }
        assertThat(seen).containsExactlyInAnyOrder(Status.VERIFIED, Status.VIOLATED, Status.INCONCLUSIVE);
    }

    /** Half of the cases are shared among workers. */
    private static Verdict check(Random random, Reference reference, Goal goal) {
        SearchOptions options = options(random, reference);
        Function<SearchOptions, Report> check = chosen -> reference.model().check(chosen, goal);
        return (random.nextBoolean() ? check.apply(options) : Sharing.eagerly(2, options, check)).property(goal.id());
    }

    private static boolean holdsAtTheStart(Structure model, IntPredicate holds) {
        IntStream starts = model.initial.stream().mapToInt(Integer::intValue);
        return model.conventions.start() == Start.SOME ? starts.anyMatch(holds) : starts.allMatch(holds);
    }

    static boolean isCounterexample(Reference reference, Formula formula, Trace run) {
        int state = Structure.number(run.first());
        assertThat(reference.model().initial).contains(state);
        List<Step> steps = new ArrayList<>();
        for (TraceStep step : run.steps()) {
            List<Arc> ways = reference.ways(state, reference.linearDeadEndsRepeat());
            Arc arc =
                    ways.get(step.label().equals(StepLabel.PAUSE) ? ways.size() - 1 : Integer.parseInt(step.action()));
            steps.add(new Step(state, arc));
            state = arc.target();
        }
        if (run.loopStart().isEmpty()) {
            return !reference.someLassoBreaks(formula.negated(), steps, state, LONGEST_LASSO);
        }
        int start = run.loopStart().getAsInt();
        return steps.get(start).source() == state && reference.breaks(formula, steps, start);
    }

    static Formula branching(Random random) {
        return quantify(
                random,
                RandomFormulas.of(random, RandomFormulas.ALL_OF_LTL, Structure.PROPOSITIONS, 2 + random.nextInt(6)));
    }

    private static Formula quantify(Random random, Formula linear) {
        List<Formula> operands = linear.operands().stream()
                .map(operand -> quantify(random, operand))
                .toList();
        Formula same = new Formula(linear.op(), linear.proposition(), operands);
        return linear.op().isTemporal() ? Formula.of(random.nextBoolean() ? Op.SOME_PATH : Op.EVERY_PATH, same) : same;
    }

    static SearchOptions options(Random random, Reference reference) {
        return new SearchOptions(
                any(random, SearchOrder.values()), Budget.NONE, false, false, 1, false, reference.imposed(), true);
    }

    static Reference reference(Random random, Kind kind, int mostStates) {
        int size = 2 + random.nextInt(mostStates - 1);
        List<List<Arc>> arcs = Stream.generate(() -> Stream.generate(() -> arc(random, size))
                        .limit(random.nextInt(8) == 0 ? 0 : 1 + random.nextInt(3))
                        .toList())
                .limit(size)
                .toList();
        int[] labels = random.ints(size, 0, 32).toArray();
        Structure model = new Structure(arcs::get, state -> labels[state]);
        model.listed = size;
        model.initial = random.nextInt(3) == 0 ? List.of(1, 0) : List.of(0);
        DeadEnds deadEnds = random.nextBoolean() ? DeadEnds.REPEAT : any(random, DeadEnds.values());
        model.conventions = new Conventions(
                deadEnds,
                any(random, Start.values()),
                deadEnds == DeadEnds.REPEAT && random.nextInt(4) == 0,
                kind == Kind.SETS ? List.of(Structure.proposition(3), Structure.proposition(4)) : List.of());
        if (kind == Kind.DECLARED || kind == Kind.SETS) {
            model.declared = Stream.generate(() -> any(random, Strength.values()))
                    .limit(3)
                    .toList();
        }
        return new Reference(
                model, kind == Kind.WEAK ? Strength.WEAK : kind == Kind.STRONG ? Strength.STRONG : Strength.NONE);
    }

    private static Arc arc(Random random, int size) {
        int actor = random.nextInt(8) == 0 ? Structure.NOBODY : random.nextInt(3);
        int partner = actor != Structure.NOBODY && random.nextInt(6) == 0 ? (actor + 1) % 3 : Structure.NOBODY;
        return new Arc(random.nextInt(size), actor, partner);
    }

    static <T> T any(Random random, T[] values) {
        return values[random.nextInt(values.length)];
    }
}
