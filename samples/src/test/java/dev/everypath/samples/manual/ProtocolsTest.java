package dev.everypath.samples.manual;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.Everypath;
import dev.everypath.engine.PropertyResult;
import dev.everypath.junit.ModelCheck;
import dev.everypath.samples.TwoPhaseCommit;

class ProtocolsTest {
    @ModelCheck(value = TwoPhaseCommit.class, args = "5")
    void fiveManagers() {}

    @ModelCheck(value = TwoPhaseCommit.class, args = "2")
    @ModelCheck(value = TwoPhaseCommit.class, args = "6", budgetTime = "1m")
    void commit() {}

    @ModelCheck(factory = "commit", args = "3")
    void canAlwaysFinish() {}

    static Check commit(int managers) {
        return Everypath.model(() -> new TwoPhaseCommit(managers)).ctl("canFinish", "AG EF decided");
    }

    @ModelCheck(value = TwoPhaseCommit.class, args = "6", swarm = 4, seed = 7, allowApproximate = true)
    void aSwarmFindsNothing() {}

    @ModelCheck(file = "order.pnml", violates = "deadlock")
    void knownDeadlock(PropertyResult result) {
        result.counterexample().ifPresent(run -> assertThat(run.steps()).hasSize(2));
    }
}
