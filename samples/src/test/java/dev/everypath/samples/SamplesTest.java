package dev.everypath.samples;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Model;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Step;
import dev.everypath.junit.ModelCheck;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The counts are those that other model checkers give for the same rules. */
class SamplesTest {

    @ModelCheck(Peterson.class)
    void peterson() {}

    @ModelCheck(value = TwoPhaseCommit.class, args = "4")
    void fourManagers() {}

    @ModelCheck(
            value = DiningPhilosophers.class,
            args = {"3", "false"},
            violates = {"deadlock", "nobodyStarves"})
    void rightHandedPhilosophers() {}

    @ParameterizedTest
    @CsvSource({"3, 288", "5, 8832", "7, 296448"})
    void twoPhaseCommitIsConsistent(int managers, long states) {
        assertThat(Everypath.model(() -> new TwoPhaseCommit(managers)).check())
                .isVerified()
                .hasStates(states);
    }

    @Test
    void threeManagersCommitInTenStepsOrAbortInThree() {
        Result result = Everypath.model(() -> new TwoPhaseCommit(3))
                .search(SearchOrder.BFS)
                .check();

        assertThat(result.property("allCommitted").witness().orElseThrow().steps())
                .hasSize(10);
        assertThat(result.property("allAborted").witness().orElseThrow().steps())
                .hasSize(3);
    }

    @Test
    void dieHardIsSolvedInSixSteps() {
        Result result = Everypath.model(DieHard::new).sweep().check();

        assertThat(result).violates("notFour").hasStates(16);
        assertThat(result.property("notFour").counterexample().orElseThrow().steps())
                .extracting(Step::action)
                .containsExactly(
                        "fillBig", "pourBigToSmall", "emptySmall", "pourBigToSmall", "fillBig", "pourBigToSmall");
    }

    @ParameterizedTest
    @CsvSource({"3, 302", "4, 1566"})
    void terminationIsDetectedOnlyWhenAllAreIdle(int nodes, long states) {
        assertThat(Everypath.model(() -> new TerminationDetection(nodes)).check())
                .isVerified()
                .hasStates(states);
    }

    @Model(allowDeadlock = true, stuttering = true)
    static class TokenAtZero extends TerminationDetection {
        TokenAtZero(int nodes) {
            super(nodes);
        }

        @Override
        boolean start(boolean[] active, Color[] color, int token) {
            return token == 0 && super.start(active, color, token);
        }
    }

    @Test
    void sevenNodesWithTheTokenAtZero() {
        assertThat(Everypath.model(() -> new TokenAtZero(7)).check())
                .isVerified()
                .hasStates(114_942);
    }

    @Test
    void petersonNeverLetsBothIn() {
        Result result = Everypath.model(Peterson::new)
                .invariant("flagged", "holdsLock(0) -> flag[0]")
                .check();

        assertThat(result).isVerified().hasStates(42);
    }

    @ParameterizedTest
    @CsvSource({"4, 118", "5, 392"})
    void oneLeftHandedPhilosopherPreventsDeadlock(int philosophers, long states) {
        assertThat(Everypath.model(() -> new DiningPhilosophers(philosophers, true))
                        .check())
                .isVerified()
                .hasStates(states);
    }

    @Test
    void fourRightHandedPhilosophersDeadlockInFourSteps() {
        Result result =
                Everypath.model(() -> new DiningPhilosophers(4, false)).sweep().check();

        assertThat(result).violates("deadlock").verifies("neighboursTakeTurns").hasStates(118);
        assertThat(result.property("deadlock").counterexample().orElseThrow().steps())
                .hasSize(4);
    }
}
