package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The fixpoints of CTL, in linear time and on all workers. States are numbered much as they were found, so a few passes
 * from the last to the first mostly settle them. What is left after those is followed along the reversed edges.
 */
final class Fixpoints {
    private static final int PASSES = 4;

    private final StateGraph graph;
    private final Predecessors predecessors;
    private final boolean deadEndsRepeat;

    /** Workers that were several levels apart would miss what the others find, and a pass would settle little. */
    private final long statesInALevel;

    Fixpoints(StateGraph graph, Predecessors predecessors) {
        this.graph = graph;
        this.predecessors = predecessors;
        this.deadEndsRepeat = predecessors.deadEndsRepeat();
        this.statesInALevel = graph.size() / (graph.depth() + 1L);
    }

    /** The states with a successor among the goals. */
    BitSet before(BitSet goals) {
        SharedSet targets = new SharedSet(graph, goals);
        return SharedSet.all(graph).select(state -> countSuccessors(state, targets, 1) > 0);
    }

    /** The goals, and the states of the region from which a path within it comes to one. */
    BitSet reaching(BitSet region, BitSet goals) {
        SharedSet result = new SharedSet(graph, goals);
        BitSet open = (BitSet) region.clone();
        BitSet joined = goals;
        for (int pass = 0; pass < PASSES && !joined.isEmpty(); pass++) {
            open.andNot(joined);
            joined = flipWhere(new SharedSet(graph, open), result, state -> countSuccessors(state, result, 1) > 0);
        }
        predecessors.spreadFrom(joined, source -> open.get(source) && !result.has(source) && result.add(source));
        return result.toBitSet();
    }

    /** The states of the region from which an infinite path stays within it. Those with no way on are peeled off. */
    BitSet lasting(BitSet region) {
        SharedSet left = new SharedSet(graph, region);
        for (int pass = 0; pass < PASSES; pass++) {
            if (flipWhere(left, left, state -> countSuccessors(state, left, 1) == 0)
                    .isEmpty()) {
                return left.toBitSet();
            }
        }
        return peelByCounting(left);
    }

    private BitSet peelByCounting(SharedSet region) {
        IntPages waysOn = new IntPages(graph.ledger());
        try {
            waysOn.reserve(graph.size());
            BitSet stuck = region.select(state -> {
                int ways = countSuccessors(state, region, Integer.MAX_VALUE);
                waysOn.set(state, ways);
                return ways == 0;
            });
            predecessors.spreadFrom(stuck, source -> region.has(source) && waysOn.getAndAdd(source, -1) == 1);
            return region.select(state -> waysOn.get(state) > 0);
        } finally {
            waysOn.release();
        }
    }

    /** Moves the candidates that pass a test into or out of a set, at once so that later tests see it, and returns them. */
    private BitSet flipWhere(SharedSet candidates, SharedSet set, IntPredicate test) {
        return candidates.select(statesInALevel, state -> {
            boolean passes = test.test(state);
            if (passes) {
                set.flip(state);
            }
            return passes;
        });
    }

    private int countSuccessors(int state, SharedSet among, int enough) {
        int count = 0;
        long first = graph.firstEdge(state);
        long end = first + graph.degree(state, deadEndsRepeat);
        for (long edge = first; edge < end && count < enough; edge++) {
            count += among.has(graph.target(edge)) ? 1 : 0;
        }
        return count;
    }
}
