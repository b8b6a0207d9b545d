package dev.everypath.frontends.internal.explicit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * States with labels, and edges with actions, all known by their numbers. The edges of a state are numbered in one run,
 * ordered by action and then by target.
 */
public final class Graph {
    /** The action of every edge in a graph that has none. */
    public static final int NO_ACTION = 0;

    private final NameTable states;
    private final NameTable actions;
    private final NameTable propositions;
    private final BitSet initial;
    private final int[] firstEdges;
    private final int[] edgeActions;
    private final int[] edgeTargets;
    private final int[] edgeLines;
    private final int[] firstLabels;
    private final int[] labels;

    /** Collects one graph, and is spent once it has built it. Repeated entries count once. */
    public static final class Builder {
        private final NameTable states = new NameTable();
        private final NameTable propositions = new NameTable();
        private final NameTable actions;
        private final BitSet initial = new BitSet();
        private final IntList sources = new IntList();
        private final IntList edgeActions = new IntList();
        private final IntList targets = new IntList();
        private final IntList lines = new IntList();
        private final IntList labelled = new IntList();
        private final IntList labels = new IntList();

        public Builder() {
            this(new NameTable());
        }

        /** For graphs that are to number their actions alike. */
        public Builder(NameTable actions) {
            this.actions = actions;
        }

        public NameTable states() {
            return states;
        }

        public NameTable actions() {
            return actions;
        }

        public NameTable propositions() {
            return propositions;
        }

        public void initial(int state) {
            initial.set(state);
        }

        /** Adds an edge that is written on this line of a file, or on none if that is 0. */
        public void edge(int source, int action, int target, int line) {
            sources.add(source);
            edgeActions.add(action);
            targets.add(target);
            lines.add(line);
        }

        public void label(int state, int proposition) {
            labelled.add(state);
            labels.add(proposition);
        }

        public Graph build() {
            return new Graph(this);
        }
    }

    private Graph(Builder parts) {
        states = parts.states;
        actions = parts.actions;
        propositions = parts.propositions;
        initial = parts.initial;
        Rows edgeRows = new Rows(states.size(), parts.sources, parts.edgeActions, parts.targets);
        firstEdges = edgeRows.starts();
        edgeActions = edgeRows.arranged(parts.edgeActions);
        edgeTargets = edgeRows.arranged(parts.targets);
        edgeLines = edgeRows.arranged(parts.lines);
        Rows labelRows = new Rows(states.size(), parts.labelled, parts.labels);
        firstLabels = labelRows.starts();
        labels = labelRows.arranged(parts.labels);
    }

    public NameTable states() {
        return states;
    }

    public NameTable actions() {
        return actions;
    }

    public NameTable propositions() {
        return propositions;
    }

    public IntStream initialStates() {
        return initial.stream();
    }

    public boolean isInitial(int state) {
        return initial.get(state);
    }

    public int firstEdge(int state) {
        return firstEdges[state];
    }

    /** The number just past the state's last edge. */
    public int edgesEnd(int state) {
        return firstEdges[state + 1];
    }

    public boolean isDeadEnd(int state) {
        return firstEdge(state) == edgesEnd(state);
    }

    public int action(int edge) {
        return edgeActions[edge];
    }

    public int target(int edge) {
        return edgeTargets[edge];
    }

    public int line(int edge) {
        return edgeLines[edge];
    }

    /** For each action, the first line that has an edge with it, or 0. */
    public int[] firstLinesOfActions() {
        int[] first = new int[actions.size()];
        for (int edge = 0; edge < edgeLines.length && !actions.isEmpty(); edge++) {
            int earlier = first[action(edge)];
            first[action(edge)] = earlier == 0 ? line(edge) : Math.min(earlier, line(edge));
        }
        return first;
    }

    public List<String> labels(int state) {
        List<String> names = new ArrayList<>();
        for (int label = firstLabels[state]; label < firstLabels[state + 1]; label++) {
            names.add(propositions.get(labels[label]));
        }
        return names;
    }

    /** The states that have any of these propositions as a label. */
    public BitSet labelledWith(BitSet wanted) {
        BitSet found = new BitSet();
        for (int state = 0; state < states.size() && !wanted.isEmpty(); state++) {
            for (int label = firstLabels[state]; label < firstLabels[state + 1]; label++) {
                if (wanted.get(labels[label])) {
                    found.set(state);
                }
            }
        }
        return found;
    }
}
