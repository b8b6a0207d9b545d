package dev.everypath.samples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Run;
import dev.everypath.junit.ModelCheck;
import java.util.List;

/** Each protocol is verified, and its bug is found by a run in which the fault is a step. */
class ProtocolSamplesTest {
    @ModelCheck(
            value = RaftElection.class,
            args = {"1", "2"})
    void raftElectsOneLeaderDespiteCrashes() {}

    @ModelCheck(
            value = RaftElection.class,
            args = {"2", "0"})
    void raftElectsOneLeaderInEachTerm() {}

    @ModelCheck(
            value = RaftElection.VoteInMemory.class,
            args = {"1", "1"},
            violates = "oneLeaderPerTerm")
    void aForgottenVoteElectsTwo(PropertyResult result) {
        result.counterexample()
                .ifPresent(run -> assertThat(actions(run))
                        .hasSize(8)
                        .containsSubsequence("answer", "crash", "restart", "answer"));
    }

    @ModelCheck(LeaseLock.class)
    void fencingKeepsStaleWritesOut() {}

    @ModelCheck(value = LeaseLock.Unfenced.class, violates = "noStaleWrite")
    void aWriteOutlivesItsLease(PropertyResult result) {
        result.counterexample()
                .ifPresent(run -> assertThat(actions(run))
                        .containsSubsequence("useLease", "expire", "useLease", "store", "store"));
    }

    @ModelCheck(
            value = Outbox.class,
            args = {"2", "2"})
    void everyOrderShipsOnce() {}

    @ModelCheck(
            value = Outbox.DeleteOnSend.class,
            args = {"1", "1"},
            violates = "everyOrderShips")
    void aLostMessageIsALostOrder(PropertyResult result) {
        result.counterexample()
                .ifPresent(run -> assertThat(actions(run)).containsSubsequence("placeOrder", "publish", "lose"));
    }

    @ModelCheck(value = ReplicatedRegister.class, args = "3")
    void theRegisterIsLinearizable() {}

    @ModelCheck(value = ReplicatedRegister.LocalReads.class, args = "2", violates = "linearizable")
    void aDeposedPrimaryReadsAStaleValue(PropertyResult result) {
        result.counterexample()
                .ifPresent(run ->
                        assertThat(actions(run)).containsExactly("partition", "failOver", "callBackup", "callPrimary"));
    }

    private static List<String> actions(Run run) {
        return run.steps().stream()
                .map(step -> step.action().replaceFirst("\\(.*", ""))
                .toList();
    }
}
