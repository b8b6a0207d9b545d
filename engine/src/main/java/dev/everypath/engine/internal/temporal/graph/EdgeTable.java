package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.search.Shortcuts;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.Rows;
import java.util.stream.LongStream;

/** The edges of a {@link StateGraph}, and the parent through which each state was found. */
final class EdgeTable {
    static final int UNEXPANDED = 0;
    static final int LIVE = 1;
    static final int DEAD_END = 2;
    static final int CUT = 3;

    private static final int KIND_BITS = 2;
    private static final int FIRST_EDGE_AND_KIND = 0;

    /** The parent is stored plus one, so that a fresh row has none. */
    private static final int PARENT_AND_DEGREE = 1;

    private final boolean stuttering;
    private final boolean hasTeams;
    private final Rows headers;
    private final IntPages targets;
    private final IntPages teams;
    private long edges;

    EdgeTable(boolean stuttering, boolean hasTeams, MemoryLedger ledger) {
        this.stuttering = stuttering;
        this.hasTeams = hasTeams;
        this.headers = new Rows(2, ledger);
        this.targets = new IntPages(ledger);
        this.teams = new IntPages(ledger);
    }

    int states() {
        return (int) headers.size();
    }

    int kind(int state) {
        return (int) headers.get(state, FIRST_EDGE_AND_KIND) & ((1 << KIND_BITS) - 1);
    }

    long firstEdge(int state) {
        return headers.get(state, FIRST_EDGE_AND_KIND) >>> KIND_BITS;
    }

    int degree(int state) {
        return (int) headers.get(state, PARENT_AND_DEGREE);
    }

    int target(long edge) {
        return targets.get(edge);
    }

    int team(long edge) {
        return teams.get(edge);
    }

    /** The last states, at most so many, on the way by which a state was found. */
    long[] firstPathTo(int state, int limit) {
        LongStream.Builder backwards = LongStream.builder();
        int current = state;
        for (int length = 0; length < limit && current >= 0; length++) {
            backwards.add(current);
            current = (int) (headers.get(current, PARENT_AND_DEGREE) >>> Integer.SIZE) - 1;
        }
        return Shortcuts.reversed(backwards.build().toArray());
    }

    void addStatesUpTo(long count, Crew crew) {
        headers.extendTo(count, crew);
    }

    /** Sets edges aside for some expansions. Any worker may then {@link #keep} them. */
    void makeRoom(Expansions expansions) {
        expansions.firstEdge = edges;
        edges += expansions.successors + (stuttering ? expansions.size - expansions.cuts : expansions.deadEnds);
        targets.reserve(edges);
        teams.reserve(edges);
    }

    /** New states are numbered in order, so the first number of a new one tells which state first reaches each. */
    void keep(Expansions expansions, long firstNew) {
        long nextNew = firstNew;
        long edge = expansions.firstEdge;
        int successor = 0;
        for (int i = 0; i < expansions.size; i++) {
            int state = expansions.states[i];
            int degree = expansions.degrees[i];
            long first = edge;
            for (int end = successor + degree; successor < end; successor++) {
                long target = expansions.numbers[successor];
                if (target == nextNew) {
                    headers.set(nextNew++, PARENT_AND_DEGREE, (state + 1L) << Integer.SIZE);
                }
                if (hasTeams && expansions.teams[successor] != Teams.NOBODY) {
                    teams.set(edge, expansions.teams[successor]);
                }
                targets.set(edge++, (int) target);
            }
            if (degree == 0 || (stuttering && degree > 0)) {
                targets.set(edge++, state);
            }
            int kind = degree > 0 ? LIVE : degree == 0 ? DEAD_END : CUT;
            headers.set(state, PARENT_AND_DEGREE, headers.get(state, PARENT_AND_DEGREE) | (edge - first));
            headers.set(state, FIRST_EDGE_AND_KIND, first << KIND_BITS | kind);
        }
    }

    void release() {
        headers.release();
        targets.release();
        teams.release();
    }
}
