package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The graph as a {@link Watcher} sees it. A node is a state and the phase in which the watcher is about to read it,
 * in one {@code long}. Nothing of the product is stored; its edges are worked out from the graph's.
 */
public final class Product {
    final StateGraph graph;
    final Watcher watcher;
    final boolean deadEndsRepeat;
    private final @Nullable Labels fairnessSets;
    private boolean metCut;
    private boolean metDeadEnd;

    /** A fair run makes each proposition of {@code fairnessSets}, if the model has any, true again and again. */
    public Product(StateGraph graph, Watcher watcher, boolean deadEndsRepeat, @Nullable Labels fairnessSets) {
        this.graph = graph;
        this.watcher = watcher;
        this.deadEndsRepeat = deadEndsRepeat;
        this.fairnessSets = fairnessSets;
    }

    /** Whether a search was stopped somewhere by the model's own bounds. */
    public boolean metCut() {
        return metCut;
    }

    /** Whether a search came to a dead end that does not repeat. */
    public boolean metDeadEnd() {
        return metDeadEnd;
    }

    static long node(int state, int phase) {
        return (long) phase << Integer.SIZE | state;
    }

    static int state(long node) {
        return (int) node;
    }

    static int phase(long node) {
        return (int) (node >>> Integer.SIZE);
    }

    /** Whether a node with these turns has its state's edges. */
    static boolean goOn(Watcher.Turn[] turns) {
        return turns.length > 0 && !turns[0].isFinal();
    }

    boolean hasFairness() {
        return fairnessSets != null || graph.teams().matter();
    }

    int fairnessSetCount() {
        return graph.conventions().fairnessSets().size();
    }

    /** The caller must not change the set. */
    BitSet fairnessSetsOf(long node) {
        return Objects.requireNonNull(fairnessSets).at(state(node)).truths();
    }

    Edges newEdges() {
        return new Edges();
    }

    /** Goes through the edges of one node at a time. */
    final class Edges {
        private Watcher.Turn[] turns = {};
        private long firstEdge;
        private int degree;
        private int turn;
        private int taken;
        private boolean isFinal;

        /** Stands before the node's first edge. The graph grows if it must. */
        void open(long node) {
            int state = state(node);
            Watcher.Turn[] ways = watcher.turns(phase(node), state);
            if (goOn(ways)) {
                graph.expand(state);
            }
            open(state, ways);
        }

        /** As {@link #open}, for any worker. The watcher has read the node, and its state is expanded if need be. */
        void openKnown(long node) {
            open(state(node), watcher.knownTurns(phase(node), state(node)));
        }

        private void open(int state, Watcher.Turn[] ways) {
            turns = ways;
            turn = 0;
            taken = 0;
            degree = 0;
            isFinal = turns.length > 0 && turns[0].isFinal();
            if (goOn(turns)) {
                firstEdge = graph.firstEdge(state);
                degree = graph.degree(state, deadEndsRepeat);
                if (degree == 0 && graph.isCut(state)) {
                    metCut = true;
                } else if (degree == 0) {
                    metDeadEnd = true;
                }
            }
        }

        /** Whether every run through the node is accepted. It then has no edges. */
        boolean isFinal() {
            return isFinal;
        }

        boolean next() {
            if (taken < degree) {
                taken++;
                return true;
            } else if (degree > 0 && turn + 1 < turns.length) {
                turn++;
                taken = 1;
                return true;
            }
            return false;
        }

        long position() {
            return (long) turn << Integer.SIZE | taken;
        }

        void seek(long position) {
            turn = (int) (position >>> Integer.SIZE);
            taken = (int) position;
        }

        long target() {
            return node(graph.target(firstEdge + taken - 1), turns[turn].phase());
        }

        long marks() {
            return turns[turn].marks();
        }

        int team() {
            return graph.team(firstEdge + taken - 1);
        }
    }
}
