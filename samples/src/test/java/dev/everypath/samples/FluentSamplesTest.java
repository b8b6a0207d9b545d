package dev.everypath.samples;

import static dev.everypath.dsl.Formulas.always;
import static dev.everypath.dsl.Formulas.condition;
import static dev.everypath.dsl.Formulas.eventually;
import static dev.everypath.dsl.Formulas.everyPath;
import static dev.everypath.dsl.Formulas.not;
import static dev.everypath.dsl.Formulas.somePath;
import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Condition;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.TransitionSystem;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.samples.TwoPhaseCommitWithLambdas.State;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FluentSamplesTest {

    @ParameterizedTest
    @CsvSource({"1, 12", "3, 288", "5, 8832"})
    void twoPhaseCommitIsTheSameHoweverItIsWritten(int managers, long states) {
        Check annotated = Everypath.model(() -> new TwoPhaseCommit(managers));
        long transitions = annotated.check().transitions();

        for (Check written : List.of(
                annotated,
                Everypath.model(TwoPhaseCommitWithLambdas.system(managers)),
                TwoPhaseCommitAsProcesses.check(managers))) {
            Result result = written.search(SearchOrder.BFS).check();

            assertThat(result).isVerified().hasStates(states).hasTransitions(transitions);
            assertThat(result.property("allCommitted").witness().orElseThrow().steps())
                    .hasSize(3 * managers + 1);
        }
    }

    @Test
    void aFairTransactionIsDecided() {
        TransitionSystem<State> system = TwoPhaseCommitWithLambdas.system(3);
        Condition decided = system.condition("decided", State::decided);

        Result result = Everypath.model(system)
                .ltl("terminates", eventually(always(decided)))
                .ltl("commits", eventually(condition("allCommitted")))
                .check();

        assertThat(result).verifies("terminates").violates("commits");
    }

    @Test
    void typedFormulasNameTheConditionsOfAnAnnotatedModel() {
        Condition committed = condition("allCommitted");
        Condition aborted = condition("allAborted");

        Result result = Everypath.model(() -> new TwoPhaseCommit(3))
                .invariant("oneOutcome", not(committed.and(aborted)))
                .invariant(
                        "commitIsSent",
                        committed.implies(condition("tm == COMMITTED").iff(condition("commitSent"))))
                .invariant("neverAborts", aborted.implies(committed))
                .ctl("canFinish", everyPath().always(somePath().eventually(committed.or(aborted))))
                .ltl("staysCommitted", always(committed.implies(always(committed))))
                .check();

        assertThat(result)
                .verifies("oneOutcome")
                .verifies("commitIsSent")
                .violates("neverAborts")
                .verifies("canFinish")
                .verifies("staysCommitted");
    }
}
