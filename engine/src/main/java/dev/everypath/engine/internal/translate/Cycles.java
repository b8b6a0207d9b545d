package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.translate.Draft.Arc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What the cycles of a draft say of it: which states are of use, and which marks matter where. */
final class Cycles {
    private final Draft draft;
    private final StrongComponents components;
    private final boolean[] cyclic;
    private final boolean[] accepting;

    /** For each component, marks such that a cycle in it that passes them passes all. */
    private final long[] needed;

    Cycles(Draft draft) {
        this.draft = draft;
        components = draft.components();
        cyclic = new boolean[components.count()];
        accepting = new boolean[components.count()];
        needed = new long[components.count()];
        for (int component = 0; component < components.count(); component++) {
            survey(component);
        }
    }

    private void survey(int component) {
        long seen = 0;
        long everywhere = draft.allMarks();
        long[] companions = new long[draft.marks()];
        Arrays.fill(companions, draft.allMarks());
        for (int state : components.members(component)) {
            for (Arc arc : draft.from(state)) {
                if (isInner(state, arc)) {
                    cyclic[component] = true;
                    seen |= arc.marks();
                    everywhere &= arc.marks();
                    for (long rest = arc.marks(); rest != 0; rest &= rest - 1) {
                        companions[Long.numberOfTrailingZeros(rest)] &= arc.marks();
                    }
                }
            }
        }
        accepting[component] = cyclic[component] && seen == draft.allMarks();
        long kept = accepting[component] ? seen & ~everywhere : 0;
        for (int mark = 0; mark < draft.marks(); mark++) {
            if ((kept >> mark & 1) != 0) {
                kept &= ~companions[mark] | 1L << mark;
            }
        }
        needed[component] = kept;
    }

    StrongComponents components() {
        return components;
    }

    boolean isInner(int state, Arc arc) {
        return components.of(state) == components.of(arc.target());
    }

    boolean isOnCycle(int state) {
        return cyclic[components.of(state)];
    }

    boolean isOnAcceptingCycle(int state) {
        return accepting[components.of(state)];
    }

    long neededMarks(int state) {
        return needed[components.of(state)];
    }

    /** Without the states that accept no word. */
    Draft trimmed(Bdd bdd) {
        boolean[] useful = accepting.clone();
        int[] standIn = new int[draft.states()];
        for (int component = 0; component < components.count(); component++) {
            for (int state : components.members(component)) {
                for (Arc arc : draft.from(state)) {
                    useful[component] |= useful[components.of(arc.target())];
                }
            }
            for (int state : components.members(component)) {
                standIn[state] = useful[component] ? state : -1;
            }
        }
        return draft.redirected(standIn, bdd);
    }

    /**
     * With as few marks as the neediest component takes.
     *
     * @param markCrossings whether the arcs between components, which no cycle uses, get all marks or none
     */
    Draft withFewestMarks(boolean markCrossings, Bdd bdd) {
        int count = 0;
        for (int component = 0; component < components.count(); component++) {
            count = Math.max(
                    count, accepting[component] ? Long.bitCount(needed[component]) : cyclic[component] ? 1 : 0);
        }
        long all = (1L << count) - 1;
        List<List<Arc>> arcs = new ArrayList<>();
        for (int state = 0; state < draft.states(); state++) {
            List<Arc> leaving = new ArrayList<>();
            for (Arc arc : draft.from(state)) {
                if (!isInner(state, arc)) {
                    leaving.add(arc.marked(markCrossings ? all : 0));
                } else {
                    leaving.add(
                            arc.marked(isOnAcceptingCycle(state) ? packed(arc.marks(), neededMarks(state), all) : 0));
                }
            }
            arcs.add(Draft.joined(leaving, bdd));
        }
        return new Draft(arcs, count);
    }

    /** Moves the needed marks to the lowest bits, and sets the spare ones. */
    private static long packed(long marks, long needed, long all) {
        long packed = all;
        int bit = 0;
        for (long rest = needed; rest != 0; rest &= rest - 1) {
            if ((marks & Long.lowestOneBit(rest)) == 0) {
                packed &= ~(1L << bit);
            }
            bit++;
        }
        return packed;
    }

    /** A cycle that enters a state also leaves it, so the marks of all ways in can be put on the ways out, and back. */
    Draft withMarksSpread() {
        long[] entering = new long[draft.states()];
        long[] leaving = new long[draft.states()];
        Arrays.fill(entering, draft.allMarks());
        Arrays.fill(leaving, draft.allMarks());
        for (int state = 0; state < draft.states(); state++) {
            for (Arc arc : draft.from(state)) {
                if (isInner(state, arc) && arc.target() != state) {
                    leaving[state] &= arc.marks();
                    entering[arc.target()] &= arc.marks();
                }
            }
        }
        List<List<Arc>> arcs = new ArrayList<>();
        for (int state = 0; state < draft.states(); state++) {
            List<Arc> spread = new ArrayList<>();
            for (Arc arc : draft.from(state)) {
                boolean moves = isInner(state, arc) && arc.target() != state;
                spread.add(moves ? arc.marked(arc.marks() | entering[state] | leaving[arc.target()]) : arc);
            }
            arcs.add(spread);
        }
        return new Draft(arcs, draft.marks());
    }
}
