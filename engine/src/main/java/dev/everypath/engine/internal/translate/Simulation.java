package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.translate.Draft.Arc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Direct simulation: a state simulates another if it can answer each of its arcs with one that is as good. */
final class Simulation {
    private final Draft draft;
    private final Bdd bdd;
    private final Effort effort;

    /** Whether the first state is simulated by the second. */
    private final boolean[][] below;

    private Simulation(Draft draft, Bdd bdd, Effort effort) {
        this.draft = draft;
        this.bdd = bdd;
        this.effort = effort;
        below = new boolean[draft.states()][draft.states()];
    }

    /** A round compares all pairs of arcs, which is worth it only up to a size. */
    static boolean isAffordable(Draft draft) {
        return draft.states() <= 400 && draft.arcCount() <= 3_000;
    }

    /** Merges the states that simulate each other, and takes from each arc the letters that a better one reads. */
    static Draft reduce(Draft draft, Bdd bdd, Effort effort) {
        Simulation simulation = new Simulation(draft, bdd, effort);
        simulation.refine();
        return simulation.quotient();
    }

    private void refine() {
        for (boolean[] row : below) {
            Arrays.fill(row, true);
        }
        boolean changed = true;
        while (changed) {
            changed = false;
            for (int weak = draft.states() - 1; weak >= 0; weak--) {
                for (int strong = draft.states() - 1; strong >= 0; strong--) {
                    if (weak != strong && below[weak][strong] && !answers(strong, weak)) {
                        below[weak][strong] = false;
                        changed = true;
                    }
                }
            }
        }
    }

    private boolean answers(int strong, int weak) {
        for (Arc arc : draft.from(weak)) {
            effort.spend(1 + draft.from(strong).size() / 4);
            int unanswered = arc.guard();
            for (Arc answer : draft.from(strong)) {
                if (unanswered != Bdd.FALSE && isAsGood(answer, arc)) {
                    unanswered = bdd.without(unanswered, answer.guard());
                }
            }
            if (unanswered != Bdd.FALSE) {
                return false;
            }
        }
        return true;
    }

    private boolean isAsGood(Arc answer, Arc arc) {
        return (arc.marks() & ~answer.marks()) == 0 && below[arc.target()][answer.target()];
    }

    private Draft quotient() {
        int[] standIn = new int[draft.states()];
        List<List<Arc>> arcs = new ArrayList<>();
        for (int state = 0; state < draft.states(); state++) {
            while (!below[state][standIn[state]] || !below[standIn[state]][state]) {
                standIn[state]++;
            }
            List<Arc> kept = new ArrayList<>();
            for (Arc arc : draft.from(state)) {
                int guard = arc.guard();
                for (Arc other : draft.from(state)) {
                    if (isAsGood(other, arc) && !isAsGood(arc, other)) {
                        guard = bdd.without(guard, other.guard());
                    }
                }
                kept.add(new Arc(guard, arc.target(), arc.marks()));
            }
            arcs.add(kept);
        }
        return new Draft(arcs, draft.marks()).redirected(standIn, bdd);
    }
}
