package dev.everypath.frontends.internal.petri;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;

/** A net's arcs as the tables from which {@link StubbornSet}s are built, for one search. It never changes. */
final class Conflicts {
    /** Beyond this a place could outgrow an {@code int} in a search of any size, which makes the model invalid. */
    private static final long HUGE = 1 << 20;

    /** Each place has a group of transitions of each kind. */
    private static final int NEEDERS = 0;

    private static final int INHIBITED = 1;
    private static final int TAKERS = 2;
    private static final int GIVERS = 3;
    private static final int KINDS = 4;

    /**
     * One part of a transition's guard.
     *
     * @param helpers the group of those that can make it true
     */
    record Test(int place, long count, boolean needsAtLeast, int helpers) {
        boolean passes(long tokens) {
            return (tokens >= count) == needsAtLeast;
        }
    }

    /** The transitions of each group. */
    final int[][] groups;

    /** For each transition, its guard; tests with few helpers come first. */
    final Test[][] tests;

    /** For each transition, the groups that it can disable or that can disable it. */
    final int[][] rivals;

    /** Those that change a place which a property reads, or which can overflow. */
    final int[] visible;

    /** Those that, in a search for a lasso, may fire only from a marking in which all may. */
    final BitSet holdUpReduction = new BitSet();

    final boolean keepsRuns;

    /** With {@code keepsRuns}, for LTL; otherwise for what can be reached. */
    Conflicts(Net net, BitSet watchedPlaces, boolean keepsRuns) {
        int count = net.transitions().size();
        this.keepsRuns = keepsRuns;
        this.groups = groupsOf(net);
        this.tests = new Test[count][];
        this.rivals = new int[count][];
        BitSet watched = placesThatMayOverflow(net);
        watched.or(watchedPlaces);
        for (int t = 0; t < count; t++) {
            Net.Transition transition = net.transitions().get(t);
            tests[t] = testsOf(transition);
            rivals[t] = rivalsOf(transition);
            for (int place : transition.change().keySet()) {
                if (watched.get(place)) {
                    holdUpReduction.set(t);
                }
            }
        }
        this.visible = members(holdUpReduction);
        if (keepsRuns) {
            cutCycles(net);
        }
    }

    int transitions() {
        return tests.length;
    }

    /**
     * Holds up more transitions, until the others cannot fire for ever among themselves. One that takes from a place
     * whose givers all run out must run out too.
     */
    private void cutCycles(Net net) {
        int[] giversLeft = new int[net.places().size()];
        Deque<Integer> runOut = new ArrayDeque<>();
        for (int t : visible) {
            runOut.push(t);
        }
        for (int place = 0; place < giversLeft.length; place++) {
            giversLeft[place] = groups[group(place, GIVERS)].length;
            if (giversLeft[place] == 0) {
                addTakers(place, runOut);
            }
        }
        BitSet settled = new BitSet();
        for (int first = 0; first < transitions(); first = settled.nextClearBit(first)) {
            if (runOut.isEmpty()) {
                holdUpReduction.set(first);
                runOut.push(first);
            }
            int t = runOut.pop();
            if (!settled.get(t)) {
                settled.set(t);
                for (Map.Entry<Integer, Long> arc :
                        net.transitions().get(t).change().entrySet()) {
                    if (arc.getValue() > 0 && --giversLeft[arc.getKey()] == 0) {
                        addTakers(arc.getKey(), runOut);
                    }
                }
            }
        }
    }

    private void addTakers(int place, Deque<Integer> transitions) {
        for (int taker : groups[group(place, TAKERS)]) {
            transitions.push(taker);
        }
    }

    private Test[] testsOf(Net.Transition transition) {
        List<Test> all = new ArrayList<>();
        for (Map.Entry<Integer, Long> arc : transition.atLeast().entrySet()) {
            insert(new Test(arc.getKey(), arc.getValue(), true, group(arc.getKey(), GIVERS)), all);
        }
        for (Map.Entry<Integer, Long> arc : transition.fewerThan().entrySet()) {
            insert(new Test(arc.getKey(), arc.getValue(), false, group(arc.getKey(), TAKERS)), all);
        }
        return all.toArray(new Test[0]);
    }

    private void insert(Test test, List<Test> sorted) {
        int position = sorted.size();
        while (position > 0 && groups[sorted.get(position - 1).helpers()].length > groups[test.helpers()].length) {
            position--;
        }
        sorted.add(position, test);
    }

    private static int[] rivalsOf(Net.Transition transition) {
        BitSet rivals = new BitSet();
        for (int place : transition.atLeast().keySet()) {
            rivals.set(group(place, TAKERS));
        }
        for (int place : transition.fewerThan().keySet()) {
            rivals.set(group(place, GIVERS));
        }
        for (Map.Entry<Integer, Long> arc : transition.change().entrySet()) {
            rivals.set(group(arc.getKey(), arc.getValue() < 0 ? NEEDERS : INHIBITED));
        }
        return members(rivals);
    }

    private static int[][] groupsOf(Net net) {
        int[][] groups = new int[KINDS * net.places().size()][0];
        int[] sizes = new int[groups.length];
        for (int t = 0; t < net.transitions().size(); t++) {
            Net.Transition transition = net.transitions().get(t);
            for (int place : transition.atLeast().keySet()) {
                join(t, group(place, NEEDERS), groups, sizes);
            }
            for (int place : transition.fewerThan().keySet()) {
                join(t, group(place, INHIBITED), groups, sizes);
            }
            for (Map.Entry<Integer, Long> arc : transition.change().entrySet()) {
                join(t, group(arc.getKey(), arc.getValue() < 0 ? TAKERS : GIVERS), groups, sizes);
            }
        }
        for (int group = 0; group < groups.length; group++) {
            groups[group] = Arrays.copyOf(groups[group], sizes[group]);
        }
        return groups;
    }

    private static void join(int transition, int group, int[][] groups, int[] sizes) {
        if (sizes[group] == groups[group].length) {
            groups[group] = Arrays.copyOf(groups[group], 2 * sizes[group] + 2);
        }
        groups[group][sizes[group]++] = transition;
    }

    private static BitSet placesThatMayOverflow(Net net) {
        BitSet places = new BitSet();
        for (Net.Transition transition : net.transitions()) {
            for (Map.Entry<Integer, Long> arc : transition.change().entrySet()) {
                Net.Place place = net.places().get(arc.getKey());
                if (arc.getValue() > 0
                        && (place.limit() != Net.NO_LIMIT || place.initial() > HUGE || arc.getValue() > HUGE)) {
                    places.set(arc.getKey());
                }
            }
        }
        return places;
    }

    private static int group(int place, int kind) {
        return KINDS * place + kind;
    }

    private static int[] members(BitSet set) {
        int[] members = new int[set.cardinality()];
        int member = -1;
        for (int i = 0; i < members.length; i++) {
            member = set.nextSetBit(member + 1);
            members[i] = member;
        }
        return members;
    }
}
