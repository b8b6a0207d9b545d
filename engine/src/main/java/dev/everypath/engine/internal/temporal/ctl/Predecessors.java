package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.Rows;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** The edges of a whole graph, reversed, and the fixpoints that follow them backwards in linear time. */
public final class Predecessors {
    private final StateGraph graph;
    private final boolean deadEndsRepeat;

    /** Where each state's predecessors begin; one more row ends the last state's. */
    private final Rows firsts;

    private final IntPages sources;
    private final IntPages stack;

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

    /** The states with a successor among the goals. */
    BitSet before(BitSet goals) {
        BitSet result = new BitSet();
        for (int state = 0; state < graph.size(); state++) {
            graph.brake().haltIfRequested();
            if (countSuccessors(state, goals, 1) > 0) {
                result.set(state);
            }
        }
        return result;
    }

    /** The goals, and the states of the region from which a path within it comes to one. */
    BitSet reaching(BitSet region, BitSet goals) {
        BitSet result = (BitSet) goals.clone();
        BitSet open = (BitSet) region.clone();
        open.andNot(goals);
        if (!open.isEmpty()) {
            spreadFrom(goals, source -> {
                boolean joins = region.get(source) && !result.get(source);
                if (joins) {
                    result.set(source);
                }
                return joins;
            });
        }
        return result;
    }

    /** The states of the region from which an infinite path stays within it. Those with no way on are peeled off. */
    BitSet lasting(BitSet region) {
        IntPages waysOn = new IntPages(graph.ledger());
        try {
            BitSet stuck = new BitSet();
            for (int state = region.nextSetBit(0); state >= 0; state = region.nextSetBit(state + 1)) {
                graph.brake().haltIfRequested();
                int ways = countSuccessors(state, region, Integer.MAX_VALUE);
                waysOn.set(state, ways);
                if (ways == 0) {
                    stuck.set(state);
                }
            }
            spreadFrom(stuck, source -> {
                int ways = waysOn.get(source);
                if (ways > 0) {
                    waysOn.set(source, ways - 1);
                }
                return ways == 1;
            });
            BitSet result = new BitSet();
            region.stream().filter(state -> waysOn.get(state) > 0).forEach(result::set);
            return result;
        } finally {
            waysOn.release();
        }
    }

    private int countSuccessors(int state, BitSet among, int enough) {
        int count = 0;
        long first = graph.firstEdge(state);
        long end = first + graph.degree(state, deadEndsRepeat);
        for (long edge = first; edge < end && count < enough; edge++) {
            count += among.get(graph.target(edge)) ? 1 : 0;
        }
        return count;
    }

    /** Offers the source of each edge into the seeds, and goes on from each source that is taken. */
    private void spreadFrom(BitSet seeds, IntPredicate takes) {
        if (seeds.isEmpty()) {
            return;
        }
        reverse();
        int end = 0;
        for (int seed = seeds.nextSetBit(0); seed >= 0; seed = seeds.nextSetBit(seed + 1)) {
            stack.set(end++, seed);
        }
        while (end > 0) {
            graph.brake().haltIfRequested();
            int state = stack.get(--end);
            long last = firsts.get(state + 1L, 0);
            for (long edge = firsts.get(state, 0); edge < last; edge++) {
                if (takes.test(sources.get(edge))) {
                    stack.set(end++, sources.get(edge));
                }
            }
        }
    }

    /** A counting sort of the edges by target, when first needed. */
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
