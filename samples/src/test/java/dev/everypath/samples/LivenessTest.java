package dev.everypath.samples;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Ctl;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Model;
import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.junit.ModelCheck;
import org.junit.jupiter.api.Test;

/** Each formula of the samples holds with the fairness that they declare, and fails with less. */
class LivenessTest {
    @Model(stuttering = true)
    static class UnfairPeterson extends Peterson {
        @Override
        @Action
        boolean step(@IndexOf("pc") int me) {
            return super.step(me);
        }
    }

    @Model(stuttering = true)
    static class WeaklyFairPhilosophers extends DiningPhilosophers {
        WeaklyFairPhilosophers(int philosophers) {
            super(philosophers, true);
        }

        @Override
        @Action(fairness = Fairness.WEAK)
        boolean step(@IndexOf("pc") int p) {
            return super.step(p);
        }
    }

    @Model(allowDeadlock = true, stuttering = true)
    static class IdleToken extends TerminationDetection {
        IdleToken(int nodes) {
            super(nodes);
        }

        @Override
        @Action
        boolean startRound() {
            return super.startRound();
        }

        @Override
        @Action
        boolean passToken() {
            return super.passToken();
        }
    }

    @Model
    @Ctl(name = "canFinish", value = "AG EF decided")
    static class NoTimeout extends TwoPhaseCommit {
        NoTimeout(int managers) {
            super(managers);
        }

        @Override
        @Action
        boolean decideAbort() {
            return super.decideAbort();
        }
    }

    @Test
    void petersonServesBothThreads() {
        assertThat(Everypath.model(Peterson::new).check()).verifies("served[0]").verifies("served[1]");
    }

    @ModelCheck(value = UnfairPeterson.class, violates = "served")
    void withoutFairnessAThreadWaitsForEver(PropertyResult result) {
        result.counterexample().ifPresent(run -> assertThat(run.loopStart()).isPresent());
    }

    @ModelCheck(
            value = DiningPhilosophers.class,
            args = {"4", "true"})
    void strongFairnessFeedsEveryPhilosopher() {}

    @Test
    void weakFairnessLetsAPhilosopherStarve() {
        Result result = Everypath.model(() -> new WeaklyFairPhilosophers(4)).check();
        assertThat(result).violates("nobodyStarves[0]").verifies("deadlock").verifies("neighboursTakeTurns");
    }

    @ModelCheck(value = TerminationDetection.class, args = "3")
    void aFairTokenDetectsTermination() {}

    @ModelCheck(value = IdleToken.class, args = "3", violates = "detectsTermination")
    void anIdleTokenDoesNot() {}

    @ModelCheck(value = NoTimeout.class, args = "3", violates = "terminates")
    void withoutATimeoutACommitCanFinishButNeedNot() {}

    @Test
    void aCheckCanImposeTheFairnessThatAModelLacks() {
        assertThat(Everypath.model(UnfairPeterson::new).fairness(Fairness.WEAK).check())
                .isVerified();
        assertThat(Everypath.model(() -> new WeaklyFairPhilosophers(4))
                        .fairness(Fairness.STRONG)
                        .check())
                .isVerified();
    }
}
