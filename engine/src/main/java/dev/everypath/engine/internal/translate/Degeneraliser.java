package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.translate.Draft.Arc;
import java.util.ArrayList;
import java.util.List;

/**
 * Trades a draft's marks for accepting states. Each state is paired with a level, which counts the marks passed in a
 * fixed order. The top level accepts, and the count then starts again. Only the marks that a component needs count.
 */
final class Degeneraliser {
    private final Draft draft;
    private final Cycles cycles;
    private final boolean lowestMarkFirst;
    private final Bdd bdd;
    private final Effort effort;

    /** The levels of a state are numbered from here up to those of the next state. */
    private final int[] firstLevel;

    private Degeneraliser(Draft draft, boolean lowestMarkFirst, Bdd bdd, Effort effort) {
        this.draft = draft;
        this.cycles = new Cycles(draft);
        this.lowestMarkFirst = lowestMarkFirst;
        this.bdd = bdd;
        this.effort = effort;
        firstLevel = new int[draft.states() + 1];
        for (int state = 0; state < draft.states(); state++) {
            firstLevel[state + 1] = firstLevel[state] + topLevel(state) + 1;
        }
    }

    /** The result has one mark, which is on all the arcs that leave an accepting state and on no others. */
    static Draft of(Draft draft, boolean lowestMarkFirst, Bdd bdd, Effort effort) {
        effort.begin("making a Büchi automaton of it");
        return new Degeneraliser(draft, lowestMarkFirst, bdd, effort).build();
    }

    private Draft build() {
        effort.limit(firstLevel[draft.states()], Draft.MAX_STATES, "states");
        int[] entries = entries(levelled(firstLevel).components());
        Draft levelled = levelled(entries);
        int[] standIn = new int[levelled.states()];
        for (int state = 0; state < standIn.length; state++) {
            standIn[state] = state;
        }
        return levelled.redirected(standIn, entries[0], bdd);
    }

    /** A component may be entered at any level. One that its runs keep coming back to leaves the others unreachable. */
    private int[] entries(StrongComponents levels) {
        int[] entries = new int[draft.states()];
        for (int state = 0; state < entries.length; state++) {
            entries[state] = firstLevel[state];
            for (int other = firstLevel[state] + 1; other < firstLevel[state + 1]; other++) {
                if (levels.of(other) < levels.of(entries[state])) {
                    entries[state] = other;
                }
            }
        }
        return entries;
    }

    private Draft levelled(int[] entries) {
        List<List<Arc>> arcs = new ArrayList<>();
        int arcCount = 0;
        for (int state = 0; state < draft.states(); state++) {
            for (int level = 0; level <= topLevel(state); level++) {
                List<Arc> leaving = leaving(state, level, entries);
                arcs.add(leaving);
                arcCount += leaving.size();
                effort.limit(arcCount, Draft.MAX_ARCS, "edges");
            }
        }
        return new Draft(arcs, 1);
    }

    private List<Arc> leaving(int state, int level, int[] entries) {
        effort.spend(1 + 8 * draft.from(state).size());
        boolean accepting = cycles.isOnAcceptingCycle(state) && level == topLevel(state);
        long awaited = cycles.neededMarks(state);
        for (int passed = accepting ? 0 : level; passed > 0; passed--) {
            awaited &= ~first(awaited);
        }
        List<Arc> leaving = new ArrayList<>();
        for (Arc arc : draft.from(state)) {
            int target = cycles.isInner(state, arc)
                    ? firstLevel[arc.target()] + topLevel(state) - stillAwaited(awaited, arc.marks())
                    : entries[arc.target()];
            leaving.add(new Arc(arc.guard(), target, accepting ? 1 : 0));
        }
        return Draft.joined(leaving, bdd);
    }

    private int stillAwaited(long awaited, long marks) {
        long left = awaited;
        while ((first(left) & marks) != 0) {
            left &= ~first(left);
        }
        return Long.bitCount(left);
    }

    private long first(long marks) {
        return lowestMarkFirst ? Long.lowestOneBit(marks) : Long.highestOneBit(marks);
    }

    private int topLevel(int state) {
        return Long.bitCount(cycles.neededMarks(state));
    }
}
