package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.GrowthWatch;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.temporal.ctl.Predecessors;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The graph that the temporal goals of a check share, with what has been worked out about it. */
final class Workspace {
    final StateGraph graph;
    final @Nullable Labels fairnessSets;
    final Predecessors predecessors;
    private final GrowthWatch growth;
    private final long maxDepth;

    Workspace(StateGraph graph, int[] fairnessAtoms, GrowthWatch growth, long maxDepth) {
        List<Formula> sets =
                IntStream.range(0, fairnessAtoms.length).mapToObj(Formula::atom).toList();
        this.graph = graph;
        this.fairnessSets = sets.isEmpty() ? null : new Labels(graph, fairnessAtoms, sets);
        this.predecessors = new Predecessors(graph);
        this.growth = growth;
        this.maxDepth = maxDepth;
    }

    int[] initialStates() {
        return IntStream.range(0, graph.initialStates()).toArray();
    }

    /** Throws {@link Halt} if the graph has been shown to have no end. */
    void watchGrowth() {
        growth.look(graph.size(), length -> Stream.of(graph.latestStretch(length)));
    }

    /** Expands every state, or throws. */
    void finishGraph() {
        long nextSounding = 1;
        while (graph.expandSome()) {
            watchGrowth();
            // Finding the depth takes a walk to the start, so it is done seldom.
            if (graph.size() >= nextSounding) {
                nextSounding = 2L * graph.size();
                watchDepth();
            }
        }
        watchDepth();
    }

    /** Meets any failure of a step, of these labels or of a fairness set in a reachable state. */
    void evaluateEverywhere(Labels labels) {
        finishGraph();
        labels.labelBelow(graph.reachableStates());
        if (fairnessSets != null) {
            fairnessSets.labelBelow(graph.reachableStates());
        }
    }

    void release() {
        graph.release();
        predecessors.release();
        if (fairnessSets != null) {
            fairnessSets.release();
        }
    }

    private void watchDepth() {
        if (maxDepth != Budget.UNLIMITED && graph.depth() > maxDepth) {
            throw new Halt(Stop.DEPTH_BUDGET);
        }
    }
}
