package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** The edges of a whole graph, reversed when first needed. */
public final class Predecessors {
    /** Fewer waiting states than one in this many do not pay for a pass over a bit set. */
    private static final int SPARSE = 512;

    private final StateGraph graph;
    private final boolean deadEndsRepeat;

    /** Where each state's predecessors begin; one more row ends the last state's. */
    private final Rows firsts;

    private final IntPages sources;
    private final IntPages stack;
    private int waiting;

    public Predecessors(StateGraph graph) {
        this.graph = graph;
        this.deadEndsRepeat = graph.conventions().deadEnds() == Conventions.DeadEnds.REPEAT;
        this.firsts = new Rows(1, graph.ledger());
        this.sources = new IntPages(graph.ledger());
        this.stack = new IntPages(graph.ledger());
    }

    public void release() {
        firsts.release();
        sources.release();
        stack.release();
    }

    boolean deadEndsRepeat() {
        return deadEndsRepeat;
    }

    /**
     * Offers the source of each edge into the seeds, and goes on from each source that is taken. While many states
     * wait, it takes them in descending order, which reads memory in order too.
     */
    void spreadFrom(BitSet seeds, IntPredicate takes) {
        if (seeds.isEmpty()) {
            return;
        }
        reverse();
        waiting = 0;
        pass((BitSet) seeds.clone(), takes);
        while (waiting > 0) {
            if (waiting > graph.size() / SPARSE) {
                BitSet pending = new BitSet();
                while (waiting > 0) {
                    pending.set(stack.get(--waiting));
                }
                pass(pending, takes);
            } else {
                offerSources(stack.get(--waiting), takes, null);
            }
        }
    }

    private void pass(BitSet pending, IntPredicate takes) {
        for (int state = pending.length() - 1; state >= 0; state = pending.previousSetBit(state - 1)) {
            offerSources(state, takes, pending);
        }
    }

    private void offerSources(int state, IntPredicate takes, @Nullable BitSet ahead) {
        graph.brake().haltIfRequested();
        long last = firsts.get(state + 1L, 0);
        for (long edge = firsts.get(state, 0); edge < last; edge++) {
            int source = sources.get(edge);
            if (takes.test(source)) {
                if (ahead != null && source < state) {
                    ahead.set(source);
                } else {
                    stack.set(waiting++, source);
                }
            }
        }
    }

    /** A counting sort of the edges by target. */
    private void reverse() {
        if (firsts.size() > 0) {
            return;
        }
        for (int state = 0; state <= graph.size(); state++) {
            firsts.set(firsts.append(), 0, 0);
        }
        forEachEdge((source, target) -> firsts.set(target, 0, firsts.get(target, 0) + 1));
        for (int state = 1; state <= graph.size(); state++) {
            firsts.set(state, 0, firsts.get(state, 0) + firsts.get(state - 1L, 0));
        }
        forEachEdge((source, target) -> {
            long place = firsts.get(target, 0) - 1;
            firsts.set(target, 0, place);
            sources.set(place, source);
        });
    }

    private interface EdgeAction {
        void accept(int source, int target);
    }

    private void forEachEdge(EdgeAction action) {
        for (int state = 0; state < graph.size(); state++) {
            graph.brake().haltIfRequested();
            long first = graph.firstEdge(state);
            long end = first + graph.degree(state, deadEndsRepeat);
            for (long edge = first; edge < end; edge++) {
                action.accept(state, graph.target(edge));
            }
        }
    }
}
