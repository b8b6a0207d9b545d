package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.digraph.StrongComponents;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** An automaton in the making, whose guards are functions of a {@link Bdd}. It starts in state 0. */
record Draft(List<List<Arc>> arcs, int marks) {
    static final int MAX_STATES = 50_000;
    static final int MAX_ARCS = 500_000;

    record Arc(int guard, int target, long marks) implements Comparable<Arc> {
        Arc to(int newTarget) {
            return new Arc(guard, newTarget, marks);
        }

        Arc marked(long newMarks) {
            return new Arc(guard, target, newMarks);
        }

        @Override
        public int compareTo(Arc other) {
            return target != other.target ? Integer.compare(target, other.target) : Long.compare(marks, other.marks);
        }
    }

    int states() {
        return arcs.size();
    }

    List<Arc> from(int state) {
        return arcs.get(state);
    }

    int arcCount() {
        int count = 0;
        for (List<Arc> leaving : arcs) {
            count += leaving.size();
        }
        return count;
    }

    long allMarks() {
        return (1L << marks) - 1;
    }

    boolean isSmallerThan(Draft other) {
        return states() != other.states() ? states() < other.states() : arcCount() < other.arcCount();
    }

    StrongComponents components() {
        int[][] successors = new int[states()][];
        for (int state = 0; state < successors.length; state++) {
            successors[state] = new int[from(state).size()];
            for (int i = 0; i < successors[state].length; i++) {
                successors[state][i] = from(state).get(i).target;
            }
        }
        return new StrongComponents(successors);
    }

    /** Sends each arc to the stand-in of its target, or drops it if that is negative, and keeps what is reachable. */
    Draft redirected(int[] standIn, Bdd bdd) {
        return redirected(standIn, standIn[0], bdd);
    }

    /** The same, and starts in another state. */
    Draft redirected(int[] standIn, int start, Bdd bdd) {
        if (start < 0) {
            return new Draft(List.of(List.of()), marks);
        }
        int[] numbers = new int[states()];
        Arrays.fill(numbers, -1);
        numbers[start] = 0;
        List<Integer> reached = new ArrayList<>(List.of(start));
        List<List<Arc>> result = new ArrayList<>();
        for (int i = 0; i < reached.size(); i++) {
            List<Arc> leaving = new ArrayList<>();
            for (Arc arc : from(reached.get(i))) {
                int target = standIn[arc.target];
                if (target >= 0 && arc.guard != Bdd.FALSE) {
                    if (numbers[target] < 0) {
                        numbers[target] = reached.size();
                        reached.add(target);
                    }
                    leaving.add(arc.to(numbers[target]));
                }
            }
            result.add(joined(leaving, bdd));
        }
        return new Draft(result, marks);
    }

    /** The arcs in order, with one for each target and set of marks. */
    static List<Arc> joined(List<Arc> arcs, Bdd bdd) {
        List<Arc> sorted = new ArrayList<>(arcs);
        Collections.sort(sorted);
        List<Arc> joined = new ArrayList<>();
        for (Arc arc : sorted) {
            int last = joined.size() - 1;
            if (last >= 0 && joined.get(last).compareTo(arc) == 0) {
                joined.set(last, new Arc(bdd.or(joined.get(last).guard, arc.guard), arc.target, arc.marks));
            } else if (arc.guard != Bdd.FALSE) {
                joined.add(arc);
            }
        }
        return joined;
    }
}
