package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.store.Worklist;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** The edges of a whole graph, reversed when first needed. */
public final class Predecessors {
    /** Fewer waiting states than one in this many do not pay for sorting. */
    private static final int SPARSE = 512;

    private interface EdgeAction {
        void accept(int source, int target);
    }

    private final StateGraph graph;
    private final boolean deadEndsRepeat;

    /** Where each state's predecessors begin; one more row ends the last state's. */
    private final Rows firsts;

    private final IntPages sources;
    private boolean isReversed;

    public Predecessors(StateGraph graph) {
        this.graph = graph;
        this.deadEndsRepeat = graph.conventions().deadEnds() == Conventions.DeadEnds.REPEAT;
        this.firsts = new Rows(1, graph.ledger());
        this.sources = new IntPages(graph.ledger());
    }

    public void release() {
        firsts.release();
        sources.release();
    }

    boolean deadEndsRepeat() {
        return deadEndsRepeat;
    }

    /** Offers the source of each edge into the seeds, on any worker, and goes on from each source that is taken. */
    void spreadFrom(BitSet seeds, IntPredicate takes) {
        if (seeds.isEmpty()) {
            return;
        }
        reverse();
        Worklist even = new Worklist(graph.ledger(), graph.pace());
        Worklist odd = new Worklist(graph.ledger(), graph.pace());
        try {
            new SharedSet(graph, seeds).listInto(even);
            while (even.size() > 0) {
                spread(even, odd, takes);
                spread(odd, even, takes);
            }
        } finally {
            even.release();
            odd.release();
        }
    }

    private void spread(Worklist waiting, Worklist taken, IntPredicate takes) {
        taken.clear();
        taken.collect(0, waiting.size(), (worker, first, end, out) -> {
            graph.brake().haltIfRequested();
            for (long i = first; i < end; i++) {
                long state = waiting.get(i);
                long last = firsts.get(state + 1, 0);
                for (long edge = firsts.get(state, 0); edge < last; edge++) {
                    int source = sources.get(edge);
                    if (takes.test(source)) {
                        out.add(source);
                    }
                }
            }
        });
        if (taken.size() > graph.size() / SPARSE) {
            sort(taken);
        }
    }

    /** States in order read memory in order too. */
    private void sort(Worklist states) {
        SharedSet set = new SharedSet(graph, new BitSet());
        graph.pace()
                .crew()
                .split(0, states.size(), graph.pace().lightPieceSize(states.size()), (worker, first, end) -> {
                    for (long i = first; i < end; i++) {
                        set.add((int) states.get(i));
                    }
                });
        states.clear();
        set.listInto(states);
    }

    /** A counting sort of the edges by target. */
    private void reverse() {
        if (isReversed) {
            return;
        }
        IntPages counts = new IntPages(graph.ledger());
        try {
            counts.reserve(graph.size());
            forEachEdge((source, target) -> counts.increment(target));
            sumUp(counts);
            sources.reserve(firsts.get(graph.size(), 0));
            forEachEdge(
                    (source, target) -> sources.set(firsts.get(target, 0) + counts.getAndAdd(target, -1) - 1, source));
            isReversed = true;
        } finally {
            counts.release();
        }
    }

    /** Each piece sums up its own counts, and then adds the sum of the pieces before it. */
    private void sumUp(IntPages counts) {
        Crew crew = graph.pace().crew();
        long rows = graph.size() + 1L;
        int piece = graph.pace().lightPieceSize(rows);
        long[] sums = new long[(int) (rows / piece) + 2];
        firsts.extendTo(rows, crew);
        crew.split(0, rows, piece, (worker, first, end) -> {
            long sum = 0;
            for (long state = first; state < end; state++) {
                firsts.set(state, 0, sum);
                sum += counts.get(state);
            }
            sums[(int) (first / piece) + 1] = sum;
        });
        for (int i = 1; i < sums.length; i++) {
            sums[i] += sums[i - 1];
        }
        crew.split(0, rows, piece, (worker, first, end) -> {
            long before = sums[(int) (first / piece)];
            for (long state = first; state < end; state++) {
                firsts.set(state, 0, firsts.get(state, 0) + before);
            }
        });
    }

    private void forEachEdge(EdgeAction action) {
        graph.pace().crew().split(0, graph.size(), graph.pace().lightPieceSize(graph.size()), (worker, from, to) -> {
            graph.brake().haltIfRequested();
            for (int state = (int) from; state < to; state++) {
                long first = graph.firstEdge(state);
                long end = first + graph.degree(state, deadEndsRepeat);
                for (long edge = first; edge < end; edge++) {
                    action.accept(state, graph.target(edge));
                }
            }
        });
    }
}
