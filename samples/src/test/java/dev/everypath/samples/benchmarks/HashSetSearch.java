package dev.everypath.samples.benchmarks;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Two-phase commit as one would search it by hand: immutable records, a queue and a {@code HashSet}. */
final class HashSetSearch {
    private enum Rm {
        WORKING,
        PREPARED,
        COMMITTED,
        ABORTED
    }

    private enum Tm {
        INIT,
        COMMITTED,
        ABORTED
    }

    private enum Kind {
        PREPARED,
        COMMIT,
        ABORT
    }

    private record Message(Kind kind, int rm) {}

    private static final Message COMMIT = new Message(Kind.COMMIT, 0);
    private static final Message ABORT = new Message(Kind.ABORT, 0);

    /** A successor shares whatever its step leaves alone. */
    private record State(List<Rm> rm, Tm tm, Set<Integer> ready, Set<Message> sent) {
        State with(int r, Rm value) {
            List<Rm> changed = new ArrayList<>(rm);
            changed.set(r, value);
            return new State(changed, tm, ready, sent);
        }

        State sending(Message message, Tm next) {
            return new State(rm, next, ready, plus(sent, message));
        }
    }

    private final Set<State> seen = new HashSet<>();
    private final Deque<State> queue = new ArrayDeque<>();

    private HashSetSearch() {}

    static int states(int managers) {
        HashSetSearch search = new HashSetSearch();
        search.reach(new State(Collections.nCopies(managers, Rm.WORKING), Tm.INIT, Set.of(), Set.of()));
        while (!search.queue.isEmpty()) {
            search.expand(search.queue.remove());
        }
        return search.seen.size();
    }

    private void expand(State state) {
        if (state.rm().contains(Rm.COMMITTED) && state.rm().contains(Rm.ABORTED)) {
            throw new IllegalStateException("inconsistent: " + state);
        }
        for (int r = 0; r < state.rm().size(); r++) {
            Message prepared = new Message(Kind.PREPARED, r);
            if (state.rm().get(r) == Rm.WORKING) {
                reach(state.with(r, Rm.PREPARED).sending(prepared, state.tm()));
                reach(state.with(r, Rm.ABORTED));
            }
            if (state.tm() == Tm.INIT && state.sent().contains(prepared)) {
                reach(new State(state.rm(), state.tm(), plus(state.ready(), r), state.sent()));
            }
            if (state.sent().contains(COMMIT)) {
                reach(state.with(r, Rm.COMMITTED));
            }
            if (state.sent().contains(ABORT)) {
                reach(state.with(r, Rm.ABORTED));
            }
        }
        if (state.tm() == Tm.INIT) {
            reach(state.sending(ABORT, Tm.ABORTED));
            if (state.ready().size() == state.rm().size()) {
                reach(state.sending(COMMIT, Tm.COMMITTED));
            }
        }
    }

    private void reach(State state) {
        if (seen.add(state)) {
            queue.add(state);
        }
    }

    private static <T> Set<T> plus(Set<T> set, T element) {
        if (set.contains(element)) {
            return set;
        }
        Set<T> larger = new HashSet<>(set);
        larger.add(element);
        return larger;
    }
}
