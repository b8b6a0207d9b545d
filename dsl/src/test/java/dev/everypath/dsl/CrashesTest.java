package dev.everypath.dsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class CrashesTest {
    static class Log {
        final List<String> synced = new ArrayList<>();

        @LostOnCrash
        final List<String> buffered = new ArrayList<>();
    }

    static class Peer {
        @LostOnCrash
        int leader = -1;
    }

    static class Node extends Peer {
        int term;
        final Log log = new Log();
        final Map<String, Log[]> archives = new HashMap<>();

        @Nullable
        Log spare;
    }

    private final Crashes crashes = new Crashes();
    private final Node node = new Node();

    @Test
    void onlyTheMarkedFieldsGetTheValuesOfANewNode() {
        node.term = 3;
        node.leader = 1;
        node.log.synced.add("a");
        node.log.buffered.add("b");
        assertThat(crashes.crash(0, node, new Node())).isTrue();

        assertThat(node.term).isEqualTo(3);
        assertThat(node.leader).isEqualTo(-1);
        assertThat(node.log.synced).containsExactly("a");
        assertThat(node.log.buffered).isEmpty();
    }

    @Test
    void aNodeIsDownFromItsCrashToItsRestart() {
        assertThat(crashes.restart(1)).isFalse();
        assertThat(crashes.crash(1, node, new Node())).isTrue();
        assertThat(crashes.crash(1, node, new Node())).isFalse();
        assertThat(crashes.isUp(1)).isFalse();
        assertThat(crashes.isUp(0)).isTrue();
        assertThat(crashes.restart(1)).isTrue();
        assertThat(crashes.isUp(1)).isTrue();
    }

    @Test
    void aMarkedFieldThatCannotBeResetNeverSurvivesUnnoticed() {
        node.spare = new Log();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crashes.crash(0, node, new Node()))
                .withMessageStartingWith("Node.spare holds @LostOnCrash fields");
        node.spare = null;
        node.archives.put("old", new Log[] {new Log()});
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crashes.crash(0, node, new Node()))
                .withMessageStartingWith("Node.archives holds @LostOnCrash fields");
    }

    @Test
    void theValuesComeFromAnotherComponentOfTheSameClass() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crashes.crash(0, node, node))
                .withMessageEndingWith("a new Node");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crashes.crash(0, node, new Peer()))
                .withMessageEndingWith("a new Node");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> crashes.crash(0, new Node[] {node}, new Node[1]))
                .withMessageEndingWith("Node[] is not a component");
    }

    @Test
    void aBudgetPaysForSoManyFaults() {
        FaultBudget faults = new FaultBudget(2);
        assertThat(List.of(faults.spend(), faults.spend(), faults.spend())).containsExactly(true, true, false);
        assertThatIllegalArgumentException().isThrownBy(() -> new FaultBudget(-1));
    }
}
