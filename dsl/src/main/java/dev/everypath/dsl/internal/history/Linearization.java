package dev.everypath.dsl.internal.history;

import dev.everypath.dsl.SequentialSpec;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Extends orders of a history's operations one at a time. Two with the same operations and end state count as one. */
public final class Linearization {
    /** The completed operations are numbered first, and the pending ones after them. */
    private record Prefix<S>(BitSet taken, S state) {
        Prefix {
            // All extensions of an order share its state, so a change by one would reach the others.
            String flaw = Immutables.flaw(state);
            if (flaw != null) {
                throw new IllegalArgumentException("the state of a SequentialSpec " + flaw);
            }
        }

        Prefix<S> then(int operation, S next) {
            BitSet more = (BitSet) taken.clone();
            more.set(operation);
            return new Prefix<>(more, next);
        }
    }

    private Linearization() {}

    public static <S, O, R> boolean exists(
            Collection<Completed<O, R>> completed,
            Collection<Pending<O>> pending,
            SequentialSpec<S, O, R> specification) {
        List<Completed<O, R>> required = new ArrayList<>(completed);
        List<Pending<O>> optional = new ArrayList<>(pending);
        Set<Prefix<S>> seen = new HashSet<>();
        Deque<Prefix<S>> open = new ArrayDeque<>();
        open.push(new Prefix<>(new BitSet(), specification.initial()));
        while (!open.isEmpty()) {
            Prefix<S> prefix = open.pop();
            if (prefix.taken().nextClearBit(0) >= required.size()) {
                return true;
            } else if (!seen.add(prefix)) {
                continue;
            }
            int deadline = earliestEnd(required, prefix.taken());
            for (int i = 0; i < optional.size(); i++) {
                Pending<O> call = optional.get(i);
                if (!prefix.taken().get(required.size() + i) && call.start() <= deadline) {
                    open.push(prefix.then(required.size() + i, specification.next(prefix.state(), call.operation())));
                }
            }
            for (int i = 0; i < required.size(); i++) {
                Completed<O, R> call = required.get(i);
                if (!prefix.taken().get(i)
                        && call.start() <= deadline
                        && Objects.equals(call.result(), specification.result(prefix.state(), call.operation()))) {
                    open.push(prefix.then(i, specification.next(prefix.state(), call.operation())));
                }
            }
        }
        return false;
    }

    /** What starts later than this must wait for an operation that is not yet taken. */
    private static int earliestEnd(List<? extends Completed<?, ?>> required, BitSet taken) {
        int earliest = Integer.MAX_VALUE;
        for (int i = taken.nextClearBit(0); i < required.size(); i = taken.nextClearBit(i + 1)) {
            earliest = Math.min(earliest, required.get(i).end());
        }
        return earliest;
    }
}
