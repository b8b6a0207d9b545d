package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Transfer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;

/**
 * Finds, in one type of process, the edges that always follow each other within a move, so that they can be compiled
 * as one; and from that, the locations that need code at all.
 */
final class Chains {
    /** A chain runs on into code that other chains share, and so copies it, only while it is this short. */
    private static final int MAX_SHARED_LENGTH = 16;

    private final ProcessType type;
    private final boolean hasPriorities;
    private final int[] entries;
    private final IdentityHashMap<Edge, List<Edge>> chains = new IdentityHashMap<>();
    private final BitSet resting = new BitSet();
    private final BitSet inside = new BitSet();

    Chains(ProcessType type, boolean hasPriorities) {
        this.type = type;
        this.hasPriorities = hasPriorities;
        this.entries = new int[type.locations().size()];
        entries[0]++;
        for (Location location : type.locations()) {
            for (Edge edge : location.edges()) {
                entries[edge.target()]++;
            }
        }
        Deque<Integer> pending = new ArrayDeque<>(List.of(0));
        resting.set(0);
        while (!pending.isEmpty()) {
            for (Edge edge : type.locations().get(pending.pop()).edges()) {
                List<Edge> chain = from(edge);
                Edge last = chain.get(chain.size() - 1);
                reach(last, pending);
                if (edge.transfer() instanceof Transfer.Send) {
                    // As the first half of a rendezvous, a send ends its process's part in the move.
                    reach(resting, edge.target(), pending);
                }
            }
        }
    }

    /** The edge, and those that always come right after it. */
    List<Edge> from(Edge edge) {
        return chains.computeIfAbsent(edge, this::follow);
    }

    /** Where a process can stand and choose among its edges. */
    BitSet resting() {
        return resting;
    }

    /** Where it can stand in the middle of an indivisible sequence. */
    BitSet inside() {
        return inside;
    }

    private void reach(Edge last, Deque<Integer> pending) {
        reach(last.continuation() == Edge.Continuation.INDIVISIBLE ? inside : resting, last.target(), pending);
    }

    private static void reach(BitSet kind, int location, Deque<Integer> pending) {
        if (!kind.get(location)) {
            kind.set(location);
            pending.push(location);
        }
    }

    private List<Edge> follow(Edge first) {
        List<Edge> chain = new ArrayList<>(List.of(first));
        Edge last = first;
        while (continues(last) && (entries[last.target()] == 1 || chain.size() < MAX_SHARED_LENGTH)) {
            List<Edge> next = type.locations().get(last.target()).edges();
            if (next.size() != 1 || !isUnconditional(next.get(0))) {
                break;
            }
            last = next.get(0);
            chain.add(last);
        }
        return chain;
    }

    private boolean continues(Edge edge) {
        return edge.continuation() == Edge.Continuation.INDIVISIBLE
                || (edge.continuation() == Edge.Continuation.ATOMIC && !hasPriorities);
    }

    /** Within a chain the location is stale and a timeout lingers, so an edge that could tell is left out. */
    private static boolean isUnconditional(Edge edge) {
        return edge.guard() instanceof Expr.Constant guard
                && guard.value() != 0
                && edge.transfer() == null
                && !Parts.any(
                        Parts.of(edge),
                        expr -> expr == Expr.Builtin.TIMEOUT
                                || expr instanceof Expr.ProcessFact
                                || expr instanceof Expr.AnyAt);
    }
}
