package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.translate.Draft.Arc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes a draft smaller, and keeps its language. */
final class Reducer {
    /** A large automaton is of use unreduced too, so its bisimulation is given up after looking at this many arcs. */
    private static final int MAX_ARCS_REFINED = 2_000_000;

    private final Bdd bdd;
    private final Effort effort;

    Reducer(Bdd bdd, Effort effort) {
        this.bdd = bdd;
        this.effort = effort;
    }

    Draft generalised(Draft draft) {
        Draft current = new Cycles(draft).trimmed(bdd);
        Draft before;
        do {
            before = current;
            current = merged(new Cycles(current).withFewestMarks(false, bdd));
            current = merged(new Cycles(current).withFewestMarks(true, bdd));
        } while (current.isSmallerThan(before));
        return new Cycles(current).withFewestMarks(false, bdd);
    }

    /** For a draft whose states have the same marks on all their arcs; so has the result. */
    Draft stateBased(Draft draft) {
        Draft current = draft;
        Draft before;
        do {
            before = current;
            current = merged(current);
        } while (current.isSmallerThan(before));
        return current;
    }

    private Draft merged(Draft draft) {
        effort.begin("reducing the automaton");
        Draft current = withoutPassingTwins(draft);
        if (!Simulation.isAffordable(current)) {
            current = bisimilar(current);
        }
        return Simulation.isAffordable(current) ? Simulation.reduce(current, bdd, effort) : current;
    }

    /** The marks of a state on no cycle mean nothing, so any state with the same guards and targets can stand in. */
    private Draft withoutPassingTwins(Draft draft) {
        Cycles cycles = new Cycles(draft);
        int[] standIn = new int[draft.states()];
        for (int state = 0; state < standIn.length; state++) {
            standIn[state] = state;
        }
        Map<List<Long>, Integer> twins = new HashMap<>();
        for (int component = 0; component < cycles.components().count(); component++) {
            for (int state : cycles.components().members(component)) {
                Integer twin = twins.putIfAbsent(signature(draft.from(state), standIn, 0), state);
                if (twin != null && !cycles.isOnCycle(state)) {
                    standIn[state] = twin;
                }
            }
        }
        return draft.redirected(standIn, bdd);
    }

    private Draft bisimilar(Draft draft) {
        int[] standIn = new int[draft.states()];
        int classes = 1;
        for (int rounds = MAX_ARCS_REFINED / draft.arcCount(); rounds > 0; rounds--) {
            Map<List<Long>, Integer> firsts = new HashMap<>();
            int[] refined = new int[standIn.length];
            for (int state = 0; state < standIn.length; state++) {
                Integer first = firsts.putIfAbsent(signature(draft.from(state), standIn, draft.allMarks()), state);
                refined[state] = first == null ? state : first;
            }
            if (firsts.size() == classes) {
                return draft.redirected(standIn, bdd);
            }
            classes = firsts.size();
            standIn = refined;
        }
        return draft;
    }

    private List<Long> signature(List<Arc> arcs, int[] standIn, long relevantMarks) {
        effort.spend(1 + arcs.size());
        List<Arc> seen = new ArrayList<>();
        for (Arc arc : arcs) {
            seen.add(new Arc(arc.guard(), standIn[arc.target()], arc.marks() & relevantMarks));
        }
        List<Long> signature = new ArrayList<>();
        for (Arc arc : Draft.joined(seen, bdd)) {
            signature.add((long) arc.guard() * Draft.MAX_STATES + arc.target());
            signature.add(arc.marks());
        }
        return signature;
    }
}
