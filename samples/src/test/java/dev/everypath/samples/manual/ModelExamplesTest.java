package dev.everypath.samples.manual;

import static dev.everypath.junit.EverypathAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Ctl;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Ltl;
import dev.everypath.dsl.MaxSize;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Multiset;
import dev.everypath.dsl.Proposition;
import dev.everypath.dsl.Range;
import dev.everypath.junit.ModelCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ModelExamplesTest {
    @Model
    public static class Lock {
        final boolean[] inside;
        boolean held;

        public Lock(int threads) {
            inside = new boolean[threads];
        }

        @Action
        boolean enter(@IndexOf("inside") int t) {
            if (held) return false; // not enabled
            held = inside[t] = true;
            return true;
        }

        @Action
        boolean leave(@IndexOf("inside") int t) {
            if (!inside[t]) return false;
            held = inside[t] = false;
            return true;
        }

        @Invariant
        boolean exclusive() {
            return !(inside[0] && inside[1]);
        }
    }

    @ModelCheck(value = Lock.class, args = "3")
    void aLock() {}

    @Model(allowDeadlock = true)
    static class Logs {
        record Entry(int term) {}

        sealed interface Message {}

        record Append(int term, List<Entry> entries) implements Message {}

        static class Node {
            @Range(max = 3)
            int term;

            Optional<Integer> votedFor = Optional.empty();

            @MaxSize(2)
            final List<Entry> log = new ArrayList<>();
        }

        final Node[] nodes = {new Node(), new Node(), new Node()};
        final Multiset<Message> network = new Multiset<>();

        @Action
        boolean append(@IndexOf("nodes") int n) {
            nodes[n].votedFor = Optional.of(n);
            return nodes[n].log.isEmpty()
                    && nodes[n].log.add(new Entry(nodes[n].term))
                    && network.add(new Append(0, List.copyOf(nodes[n].log)));
        }
    }

    @Test
    void richState() {
        assertThat(Everypath.model(Logs::new).check()).isVerified().hasStates(8);
    }

    @Model
    @Ltl(name = "served", value = "G (waiting(t) -> F holdsLock(t))", forEach = "t")
    @Ctl(name = "canFinish", value = "AG EF done")
    public static class FairLock {
        @Action(fairness = Fairness.WEAK)
        boolean step(@IndexOf("pc") int t) {
            pc[t] = (pc[t] + 1) % 3;
            return true;
        }

        @Proposition
        boolean waiting(@IndexOf("pc") int t) {
            return pc[t] == 1;
        }

        @Proposition
        boolean holdsLock(@IndexOf("pc") int t) {
            return pc[t] == 2;
        }

        @Proposition
        boolean done() {
            return pc[0] == 0 && pc[1] == 0;
        }

        final int[] pc = new int[2];
    }

    @ModelCheck(FairLock.class)
    void formulas() {}
}
