package dev.everypath.samples.manual;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Addressed;
import dev.everypath.dsl.Crashes;
import dev.everypath.dsl.Everypath;
import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.FaultBudget;
import dev.everypath.dsl.From;
import dev.everypath.dsl.History;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.LostOnCrash;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Network;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.SequentialSpec;
import dev.everypath.dsl.Timers;
import dev.everypath.junit.ModelCheck;
import org.junit.jupiter.api.Test;

class ComponentExamplesTest {
    @Model(allowDeadlock = true)
    static class Payment {
        record Charge(int from, int to, int cents) implements Addressed {}

        final Network<Charge> network = Network.unordered();
        final FaultBudget faults = new FaultBudget(1);
        int charged;

        Payment() {
            network.send(new Charge(0, 1, 500));
        }

        @Action
        void charge(@From("network") Charge charge) {
            network.receive(charge);
            charged += charge.cents();
        }

        @Action
        boolean duplicate(@From("network") Charge charge) {
            return faults.spend() && network.duplicate(charge);
        }

        @Invariant
        boolean chargedOnce() {
            return charged <= 500;
        }
    }

    @Test
    void aDuplicateIsChargedTwice() {
        Manual.assertShows(
                "docs/protocols.md",
                Everypath.explain(Everypath.model(Payment::new).check()));
    }

    @Model(allowDeadlock = true)
    static class Faulty {
        enum Role {
            FOLLOWER,
            LEADER
        }

        record Message(int from, int to) implements Addressed {}

        final Network<Message> network = Network.unordered();
        final FaultBudget faults = new FaultBudget(1);
        final Crashes crashes = new Crashes();
        final Node[] nodes = {new Node(), new Node()};

        Faulty() {
            network.send(new Message(0, 1));
        }

        @Action
        boolean lose(@From("network") Message m) {
            return faults.spend() && network.lose(m);
        }

        @Action
        boolean isolate(@IndexOf("nodes") int n) {
            return faults.spend() && network.partition(n);
        }

        @Action(fairness = Fairness.WEAK)
        boolean heal() {
            return network.heal();
        }

        static class Node {
            int term; // on disk

            @LostOnCrash
            Role role = Role.FOLLOWER; // in memory
        }

        @Action
        boolean crash(@IndexOf("nodes") int n) {
            return faults.spend() && crashes.crash(n, nodes[n], new Node());
        }

        @Action
        boolean restart(@IndexOf("nodes") int n) {
            return crashes.restart(n);
        }

        @Action
        boolean elect(@From("network") Message m) {
            network.receive(m);
            nodes[m.to()].term = 1;
            nodes[m.to()].role = Role.LEADER;
            return crashes.isUp(m.to());
        }

        @Reachable
        boolean keepsOnlyItsTerm() {
            return nodes[1].term == 1 && nodes[1].role == Role.FOLLOWER;
        }
    }

    @Model(allowDeadlock = true)
    static class Lease {
        sealed interface Timer {}

        record Lent() implements Timer {}

        boolean taken = true;

        Lease() {
            timers.start(new Lent(), 2);
        }

        final Timers<Timer> timers = new Timers<>();

        @Action
        boolean tick() {
            return timers.tick();
        }

        @Action
        void expire(@From("timers") Lent lease) {
            timers.stop(lease);
            taken = false;
        }

        @Reachable
        boolean expires() {
            return !taken;
        }
    }

    @Model(allowDeadlock = true)
    static class AlwaysZero {
        record Increment() {}

        final History<Increment, Integer> history = new History<>();

        @Action
        boolean increment() {
            history.invoke(0, new Increment());
            history.respond(0, 0);
            return history.size() <= 2;
        }

        static class Counter implements SequentialSpec<Integer, Increment, Integer> {
            @Override
            public Integer initial() {
                return 0;
            }

            @Override
            public Integer result(Integer count, Increment operation) {
                return count;
            }

            @Override
            public Integer next(Integer count, Increment operation) {
                return count + 1;
            }
        }

        @Invariant
        boolean linearizable() {
            return history.isLinearizable(new Counter());
        }
    }

    @ModelCheck(Faulty.class)
    @ModelCheck(Lease.class)
    @ModelCheck(value = AlwaysZero.class, violates = "linearizable")
    void theComponentsWork() {}
}
