package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;

/**
 * The fixpoints of CTL, in linear time. States are numbered much as they were found, so a few passes from the last to
 * the first mostly settle them. What is left after those is followed along the reversed edges.
 */
final class Fixpoints {
    private static final int PASSES = 4;

    private final StateGraph graph;
    private final Predecessors predecessors;
    private final boolean deadEndsRepeat;

    Fixpoints(StateGraph graph, Predecessors predecessors) {
        this.graph = graph;
        this.predecessors = predecessors;
        this.deadEndsRepeat = predecessors.deadEndsRepeat();
    }

    /** The states with a successor among the goals. */
    BitSet before(BitSet goals) {
        BitSet result = new BitSet(graph.size());
        for (int state = 0; state < graph.size(); state++) {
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
        BitSet joined = goals;
        for (int pass = 0; pass < PASSES && !joined.isEmpty(); pass++) {
            open.andNot(joined);
            joined = new BitSet();
            for (int state = open.length() - 1; state >= 0; state = open.previousSetBit(state - 1)) {
                if (countSuccessors(state, result, 1) > 0) {
                    result.set(state);
                    joined.set(state);
                }
            }
        }
        predecessors.spreadFrom(joined, source -> {
            boolean joins = open.get(source) && !result.get(source);
            if (joins) {
                result.set(source);
            }
            return joins;
        });
        return result;
    }

    /** The states of the region from which an infinite path stays within it. Those with no way on are peeled off. */
    BitSet lasting(BitSet region) {
        BitSet left = (BitSet) region.clone();
        for (int pass = 0; pass < PASSES; pass++) {
            boolean peeled = false;
            for (int state = left.length() - 1; state >= 0; state = left.previousSetBit(state - 1)) {
                if (countSuccessors(state, left, 1) == 0) {
                    left.clear(state);
                    peeled = true;
                }
            }
            if (!peeled) {
                return left;
            }
        }
        return peelByCounting(left);
    }

    private BitSet peelByCounting(BitSet region) {
        IntPages waysOn = new IntPages(graph.ledger());
        try {
            BitSet stuck = new BitSet();
            for (int state = region.nextSetBit(0); state >= 0; state = region.nextSetBit(state + 1)) {
                int ways = countSuccessors(state, region, Integer.MAX_VALUE);
                waysOn.set(state, ways);
                if (ways == 0) {
                    stuck.set(state);
                }
            }
            predecessors.spreadFrom(stuck, source -> {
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
        graph.brake().haltIfRequested();
        int count = 0;
        long first = graph.firstEdge(state);
        long end = first + graph.degree(state, deadEndsRepeat);
        for (long edge = first; edge < end && count < enough; edge++) {
            count += among.get(graph.target(edge)) ? 1 : 0;
        }
        return count;
    }
}
