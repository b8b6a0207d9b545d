package dev.everypath.frontends.internal.mcd;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.mcdir.McdIr;
import dev.everypath.frontends.internal.promela.PromelaOptions;
import dev.everypath.frontends.internal.source.Source;

/** Holds a model against the IR that is written for it. */
final class RoundTrip {
    private RoundTrip() {}

    static Checkable read(String kind, String text) {
        return McdInput.read(kind, Source.of("m." + kind, text), PromelaOptions.DEFAULT, 0);
    }

    static Report sweep(Checkable model, long states, boolean reduce, Strength fairness) {
        Budget budget = new Budget(states, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED);
        SearchOptions options = new SearchOptions(SearchOrder.BFS, budget, true, false, 1, reduce, fairness, false);
        return new Verification(model, model.goals(), options, SearchListener.SILENT).run();
    }

    /** Returns whether the IR is mcd's. */
    static boolean assertAgrees(Checkable model, long states, Strength fairness, Object description) {
        String ir = IrText.of(model).orElseThrow();
        Checkable copy = read("ir", ir);
        assertThat(IrText.of(copy).orElseThrow().equals(ir))
                .as("the same bytes again for %s", description)
                .isTrue();
        Report original = sweep(model, states, false, fairness);
        Report again = sweep(copy, states, false, fairness);
        // Where a search stops early, what it has found by then depends on the order of the moves.
        if (original.isComplete() || again.isComplete()) {
            assertThat(facts(again)).as("%s", description).isEqualTo(facts(original));
        } else if (original.search().stop() != Stop.UNBOUNDED) {
            assertThat(again.search().stop())
                    .as("%s", description)
                    .isEqualTo(original.search().stop());
        }
        return copy instanceof McdIr;
    }

    private static String facts(Report report) {
        return report.properties() + " " + report.search().stop() + " " + report.states() + " " + report.transitions()
                + " " + report.measures();
    }
}
