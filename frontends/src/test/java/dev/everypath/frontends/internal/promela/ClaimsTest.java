package dev.everypath.frontends.internal.promela;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Explanation;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Never claims, accept and progress labels, and fairness by process. */
class ClaimsTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', textBlock = """
            P{x=1} never{x==0}                                                       ~ never    ~ violated
            P{x=1} never{x==1}                                                       ~ never    ~ verified
            P{x=1} never{x==0; x==1; x==1}                                           ~ never    ~ violated
            P{atomic{x=1;x=0}} never{do :: x==1 -> break :: else od}                 ~ never    ~ verified
            P{x=1;x=0} never{do :: x==1 -> break :: else od}                         ~ never    ~ violated
            P{x=1;x=2} never{do :: assert(x<2) od}                                   ~ never    ~ violated
            P{x=1;x=2} never{do :: atomic{x==1 -> assert(x==1)} :: else od}          ~ never    ~ verified
            P{x=1;x=2} never{do :: x==1 -> assert(x==1) :: else od}                  ~ never    ~ violated
            P{x=1} never{accept: do :: x<2 od}                                       ~ never    ~ violated
            P{x=1;x=2} never{accept: do :: x<2 od}                                   ~ never    ~ verified
            P{accept: do :: x=1-x od} never{do :: skip od}                           ~ never    ~ violated
            P{progress: do :: x=1-x od} never{do :: skip :: np_ -> break od}         ~ never    ~ verified
            P{x=1} never{x=2}                                                        ~ never    ~ not-executed
            P{x=1} never{byte z; z==0}                                               ~ never    ~ not-executed
            P{accept: false}                                                         ~ accept   ~ violated
            P{accept: x=1; do :: x=1-x od}                                           ~ accept   ~ verified
            P{do :: accept: x=1 :: x=0 od}                                           ~ accept   ~ violated
            P{progress: skip; false}                                                 ~ progress ~ verified
            P{do :: x=1; progress: x=0 od}                                           ~ progress ~ verified
            P{do :: atomic{x=1; progress: x=0} od}                                   ~ progress ~ violated
            P{do :: x=1-x od} Q{progress: false}                                     ~ progress ~ verified
            P{x=1} ltl{<>(x==2)}                                                     ~ ltl_0    ~ violated
            P{do :: timeout od} ltl{[] !timeout}                                     ~ ltl_0    ~ not-executed
            P{do :: x=1; progress: x=0 od} ltl{[]<> !np_}                            ~ ltl_0    ~ verified
            P{progress: x=1; do :: x=1-x od} ltl{[]<> !np_}                          ~ ltl_0    ~ violated
            P{false} ltl{_nr_pr==1}                                                  ~ ltl_0    ~ verified
            """)
    void decides(String model, String id, String expected) {
        assertThat(verdict(model, id, Strength.NONE).status()).hasToString(expected);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', textBlock = """
            P{do :: y=1-y od} Q{x=1}                                                 ~ WEAK
            P{do :: y=1-y od} Q{y==1 -> x=1}                                         ~ STRONG
            P{do :: y=1-y :: x=1 od}                                                 ~
            P{do :: c!0 od} Q{do :: c?_ od} R{c?_; x=1}                              ~
            P{do :: c!0 od} Q{do :: c?_ :: x=1 od}                                   ~
            P{do :: atomic{y=1; c!0} od} Q{do :: atomic{c?_; y=0} :: x=1 od}         ~
            P{do :: c!0 od} Q{do :: c?_ od} R{x=1}                                   ~ WEAK
            P{do :: timeout od} Q{timeout -> x=1}                                    ~ WEAK
            active proctype A() provided (y==2) {x=1} Q{do :: y=1-y od}              ~
            P{y=1} Q{y=2}                                                            ~
            """)
    void needsSoMuchFairness(String processes, Strength least) {
        for (Strength fairness : Strength.values()) {
            boolean holds = least != null && fairness.compareTo(least) >= 0;
            assertThat(verdict(processes + " ltl{<>(x==1)}", "ltl_0", fairness).status())
                    .as("under %s fairness", fairness)
                    .isEqualTo(holds ? Status.VERIFIED : Status.VIOLATED);
        }
    }

    @Test
    void aLassoSaysWhoStarves() {
        Verdict verdict = verdict("P{do :: y=1-y od} Q{x=1} ltl{<>(x==1)}", "ltl_0", Strength.NONE);

        assertThat(new Explanation(Audience.TERMINAL).violation(verdict))
                .contains("fails on a run that enters a loop of 2 steps at the start")
                .contains("loop:  steps 1 to 2 repeat for ever")
                .contains("starved: Q:1 could move all the time, and never does")
                .contains("--fairness weak");
    }

    @ParameterizedTest
    @CsvSource({"<>(x==1) && <>(x<200), VERIFIED", "[](x!=1 || x==200), VIOLATED", "<>[](x==7), VIOLATED"})
    void aVerdictStandsAndAFailureMetOnTheWayIsReported(String formula, Status expected) {
        PromelaModel model = Promela.read("byte a[2], x; P{x=1; do :: x=1 :: x=2; a[x]=1 od} ltl{" + formula + "}");
        List<Goal> block = model.goals().stream()
                .filter(goal -> goal.kind() == Goal.Kind.LTL)
                .toList();
        SearchOptions options = new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, false, 1, false);

        Report report = new Verification(model, block, options, SearchListener.SILENT).run();

        assertThat(report.property("ltl_0").status()).isEqualTo(expected);
        assertThat(report.modelError()).isPresent();
        assertThat(report.isVerified()).isFalse();
    }

    private static Verdict verdict(String model, String id, Strength fairness) {
        PromelaModel read = Promela.read("byte x, y; chan c = [0] of {bit};\n" + model);
        SearchOptions options =
                new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, false, 1, false, fairness, false);
        return new Verification(read, read.goals(), options, SearchListener.SILENT)
                .run()
                .property(id);
    }
}
