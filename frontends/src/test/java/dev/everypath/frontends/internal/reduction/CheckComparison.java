package dev.everypath.frontends.internal.reduction;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Holds whole checks of one model, with reductions, against those without. */
final class CheckComparison {
    private static final Formula P = Formula.atom(0);
    private static final Formula Q = Formula.atom(1);

    private final Subject subject;
    private final List<Goal> goals = new ArrayList<>();

    CheckComparison(Subject subject, boolean withFormulasThatCountSteps) {
        this.subject = subject;
        goals.addAll(subject.model().goals());
        goals.add(Goal.invariant("always p", "", subject.p()));
        goals.add(Goal.reach("some q", "", subject.q()));
        add(Goal.Kind.LTL, Formula.of(Formula.Op.ALWAYS, Formula.of(Formula.Op.EVENTUALLY, P)));
        add(Goal.Kind.LTL, Formula.of(Formula.Op.EVENTUALLY, Formula.of(Formula.Op.ALWAYS, Q.negated())));
        add(Goal.Kind.LTL, Formula.of(Formula.Op.UNTIL, Q.negated(), P));
        subject.model().progress().ifPresent(goals::add);
        if (withFormulasThatCountSteps) {
            add(Goal.Kind.LTL, Formula.of(Formula.Op.NEXT, Formula.of(Formula.Op.NEXT, P)));
            add(Goal.Kind.CTL, Formula.of(Formula.Op.SOME_PATH, Formula.of(Formula.Op.ALWAYS, Q)));
        }
    }

    void compare(SearchOrder order, Strength fairness) {
        Report plain = check(order, fairness, false);
        Report reduced = check(order, fairness, true);
        for (Verdict expected : plain.properties()) {
            Verdict found = reduced.property(expected.id());
            assertThat(found.status()).as(found.id()).isEqualTo(expected.status());
            found.run().ifPresent(run -> requireReal(found.id(), run));
            if (order == SearchOrder.BFS && found.goal().temporal() == null) {
                assertThat(found.run().map(Trace::toString))
                        .as(found.id())
                        .isEqualTo(expected.run().map(Trace::toString));
            }
        }
        assertThat(withoutWraps(reduced)).isEqualTo(withoutWraps(plain));
    }

    /** Which store wraps round first depends on the order of the search, as does whether it is complete. */
    private static List<String> withoutWraps(Report report) {
        return report.warnings().stream()
                .filter(warning -> !warning.contains("truncated"))
                .filter(warning -> report.search().sawEveryState() || !warning.startsWith("never fired"))
                .toList();
    }

    /** Matches the steps with moves of the whole model; the last may be cut short at a fault. */
    private void requireReal(String id, Trace run) {
        PlainState initial = subject.model()
                .stateSpace(subject.atoms())
                .initialMoves()
                .iterator()
                .next()
                .target();
        List<TraceStep> steps = run.steps().stream()
                .filter(step -> !step.label().equals(StepLabel.PAUSE))
                .toList();
        assertThat(run.first()).as(id).isEqualTo(initial);
        assertThat(isRunFrom(initial, steps))
                .as("%s has the real run %s", id, run)
                .isTrue();
        run.loopStart()
                .ifPresent(start -> assertThat(run.steps().get(start).before())
                        .as("the loop of %s closes", id)
                        .isEqualTo(run.steps().get(run.steps().size() - 1).after()));
    }

    private static boolean isRunFrom(PlainState state, List<TraceStep> steps) {
        return steps.isEmpty()
                || state.moves().stream().anyMatch(move -> {
                    int length = Math.min(move.hops().size(), steps.size());
                    return IntStream.range(0, length)
                                    .allMatch(i -> move.hops()
                                                    .get(i)
                                                    .label()
                                                    .equals(steps.get(i).label())
                                            && move.hops()
                                                    .get(i)
                                                    .after()
                                                    .equals(steps.get(i).after()))
                            && isRunFrom(move.target(), steps.subList(length, steps.size()));
                });
    }

    private Report check(SearchOrder order, Strength fairness, boolean reduce) {
        SearchOptions options = new SearchOptions(order, Budget.NONE, false, false, 1, reduce, fairness, false);
        return new Verification(subject.model(), goals, options, SearchListener.SILENT).run();
    }

    private void add(Goal.Kind kind, Formula formula) {
        List<Proposition> propositions = List.of(new Proposition("p", subject.p()), new Proposition("q", subject.q()));
        Temporal stated = new Temporal.Stated(formula, propositions, List.of());
        goals.add(Goal.temporal(stated.write(formula), kind, "", stated));
    }
}
