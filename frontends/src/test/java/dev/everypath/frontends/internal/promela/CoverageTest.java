package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class CoverageTest {
    @Test
    void countsEachStatementOfAnAtomicSequenceAndBothSidesOfARendezvous() {
        Report report = Promela.sweep(Promela.read("""
                byte x; chan c = [0] of {bit}
                P{ atomic { x = 1; if :: x = 2 :: x = 3 fi; x = 4 }; c!1 }
                Q{ if :: c?1 :: c?0 -> assert(false) fi }
                """));

        assertThat(report.coverage())
                .containsOnly(
                        entry("P: x = 1 (m.pml:2)", 1L),
                        entry("P: x = 2 (m.pml:2)", 1L),
                        entry("P: x = 3 (m.pml:2)", 1L),
                        entry("P: x = 4 (m.pml:2)", 2L),
                        entry("P: c!1 (m.pml:2)", 1L),
                        entry("Q: c?1 (m.pml:3)", 1L),
                        entry("Q: c?0 (m.pml:3)", 0L));
        assertThat(report.warnings()).containsExactly("never fired: 'c?0' in Q at line 3");
    }

    @ParameterizedTest
    @EnumSource
    void neitherWideningNorGoingBackCountsTwice(SearchOrder order) {
        PromelaModel model =
                Promela.read("int x; bit y; P{do :: y = 1 - y :: d_step { x < 70000 -> x++ } od} ltl{[](x >= 0)}");
        SearchOptions options = new SearchOptions(order, Budget.NONE, true, false, 1, false);

        for (Goal goal : model.goals()) {
            Report report = new Verification(model, List.of(goal), options, SearchListener.SILENT).run();

            assertThat(report.coverage().values()).as(goal.id()).containsExactlyInAnyOrder(140_002L, 140_000L);
        }
    }

    @Test
    void aPartialSearchWarnsOfNothing() {
        Budget few = new Budget(2, Budget.UNLIMITED, Budget.UNLIMITED, Budget.UNLIMITED);
        Report report = Promela.sweep(Promela.read("byte x; P{x = 1; x = 2; x = 3; x = 4}"), few);

        assertThat(report.coverage()).containsEntry("P: x = 4 (m.pml:1)", 0L);
        assertThat(report.warnings()).isEmpty();
    }
}
