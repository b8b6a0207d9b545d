package dev.everypath.samples;

import dev.everypath.dsl.Fairness;
import dev.everypath.dsl.TransitionSystem;
import dev.everypath.dsl.Values;
import dev.everypath.samples.TwoPhaseCommit.Rm;
import dev.everypath.samples.TwoPhaseCommit.Tm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** {@link TwoPhaseCommit} as a record and lambdas. A message stays in the network once it is sent. */
public final class TwoPhaseCommitWithLambdas {
    private TwoPhaseCommitWithLambdas() {}

    /** What the network carries. */
    public sealed interface Message {}

    record Prepared(int from) implements Message {}

    record Commit() implements Message {}

    record Abort() implements Message {}

    /** One state; {@code ready} holds the resource managers that the transaction manager knows to be prepared. */
    public record State(List<Rm> rm, Tm tm, Set<Integer> ready, Set<Message> sent) {

        /** Whether the resource managers have all committed, or all aborted. */
        public boolean decided() {
            return all(Rm.COMMITTED) || all(Rm.ABORTED);
        }

        boolean all(Rm wanted) {
            return Collections.frequency(rm, wanted) == rm.size();
        }

        boolean working(int r) {
            return rm.get(r) == Rm.WORKING;
        }

        State with(int r, Rm next) {
            List<Rm> changed = new ArrayList<>(rm);
            changed.set(r, next);
            return new State(List.copyOf(changed), tm, ready, sent);
        }

        State decide(Tm decision) {
            return new State(rm, decision, ready, sent);
        }

        State noteReady(int r) {
            return new State(rm, tm, plus(ready, r), sent);
        }

        State send(Message message) {
            return new State(rm, tm, ready, plus(sent, message));
        }
    }

    public static TransitionSystem<State> system(int managers) {
        Values<Integer> each = Values.range(0, managers - 1);
        State start = new State(List.copyOf(Collections.nCopies(managers, Rm.WORKING)), Tm.INIT, Set.of(), Set.of());
        return TransitionSystem.builder("TwoPhaseCommit", start)
                .action(
                        "prepare",
                        each,
                        State::working,
                        (s, r) -> s.with(r, Rm.PREPARED).send(new Prepared(r)))
                .action("refuse", each, State::working, (s, r) -> s.with(r, Rm.ABORTED))
                .action(
                        "receivePrepared",
                        each,
                        (s, r) -> s.tm() == Tm.INIT && s.sent().contains(new Prepared(r)),
                        State::noteReady)
                .action(
                        "decideCommit",
                        s -> s.tm() == Tm.INIT && s.ready().size() == managers,
                        s -> s.decide(Tm.COMMITTED).send(new Commit()))
                .action(
                        "decideAbort",
                        s -> s.tm() == Tm.INIT,
                        s -> s.decide(Tm.ABORTED).send(new Abort()))
                .action(
                        "receiveCommit",
                        each,
                        (s, r) -> s.sent().contains(new Commit()),
                        (s, r) -> s.with(r, Rm.COMMITTED))
                .action("receiveAbort", each, (s, r) -> s.sent().contains(new Abort()), (s, r) -> s.with(r, Rm.ABORTED))
                .groupFairness(Fairness.WEAK, "decideCommit", "decideAbort")
                .fairness(Fairness.WEAK, "receiveCommit", "receiveAbort")
                .invariant("consistent", s -> !(s.rm().contains(Rm.COMMITTED) && s.rm().contains(Rm.ABORTED)))
                .reach("allCommitted", s -> s.all(Rm.COMMITTED))
                .reach("allAborted", s -> s.all(Rm.ABORTED))
                .build();
    }

    private static <T> Set<T> plus(Set<T> set, T element) {
        if (set.contains(element)) {
            return set;
        }
        Set<T> larger = new HashSet<>(set);
        larger.add(element);
        return Set.copyOf(larger);
    }
}
