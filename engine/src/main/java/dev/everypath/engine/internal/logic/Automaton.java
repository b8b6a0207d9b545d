package dev.everypath.engine.internal.logic;

import dev.everypath.engine.internal.digraph.StrongComponents;
import java.util.List;

/**
 * A generalised Büchi automaton with marks on its edges. It starts in state 0, and accepts a word if some run on it
 * passes each mark infinitely often.
 *
 * @param edges for each state, those that leave it
 * @param marks how many marks there are, at most {@link #MAX_MARKS}; with none, every infinite run accepts
 */
public record Automaton(List<List<Edge>> edges, int marks) {
    public static final int MAX_MARKS = 63;

    /**
     * An edge reads one letter.
     *
     * @param guard a propositional formula
     * @param marks one bit for each mark
     */
    public record Edge(Formula guard, int target, long marks) {}

    public int states() {
        return edges.size();
    }

    public long allMarks() {
        return (1L << marks) - 1;
    }

    public StrongComponents components() {
        return new StrongComponents(edges.stream()
                .map(leaving -> leaving.stream().mapToInt(Edge::target).toArray())
                .toArray(int[][]::new));
    }

    /** Whether it is a plain Büchi automaton: its one mark is on all the edges that leave a state, or on none. */
    public boolean isStateBased() {
        return marks == 1
                && edges.stream()
                        .allMatch(leaving -> leaving.stream().allMatch(edge -> edge.marks == leaving.get(0).marks));
    }

    /** For an automaton that {@link #isStateBased}. */
    public boolean isAccepting(int state) {
        return !edges.get(state).isEmpty() && edges.get(state).get(0).marks != 0;
    }

    /** Whether the state plainly accepts whatever follows: it has a loop on {@code true} with every mark. */
    public boolean acceptsAnything(int state) {
        return edges.get(state).contains(new Edge(Formula.TRUE, state, allMarks()));
    }
}
