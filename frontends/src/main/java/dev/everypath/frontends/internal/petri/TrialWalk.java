package dev.everypath.frontends.internal.petri;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;

/** A short, seeded walk through a net, to learn whether stubborn sets would repay the time that they take. */
final class TrialWalk implements StubbornSet.Marking {
    private static final int MOST_STEPS = 256;
    private static final int MOST_GUARDS_TESTED = 200_000;

    /** At most this share of the enabled transitions may be left to fire. */
    private static final double WORTHWHILE_SHARE = 0.9;

    private final Net net;
    private final Conflicts conflicts;

    /** Since the last deadlock. */
    private final List<long[]> markings = new ArrayList<>();

    private long[] marking;
    private long enabledInAll;
    private long chosenInAll;

    TrialWalk(Net net, Conflicts conflicts) {
        this.net = net;
        this.conflicts = conflicts;
        this.marking = initialMarking();
        StubbornSet set = new StubbornSet(conflicts);
        SplittableRandom random = new SplittableRandom(0);
        int[] enabled = new int[conflicts.transitions()];
        int steps = Math.min(MOST_STEPS, 1 + MOST_GUARDS_TESTED / (1 + enabled.length + marking.length));
        for (int step = 0; step < steps; step++) {
            markings.add(marking);
            set.clear();
            for (int t = 0; t < enabled.length; t++) {
                if (isEnabled(t)) {
                    enabled[set.enabledCount()] = t;
                    set.addEnabled(t);
                }
            }
            enabledInAll += set.enabledCount();
            chosenInAll += set.choose(this);
            if (set.enabledCount() == 0) {
                markings.clear();
                marking = initialMarking();
            } else {
                fire(enabled[random.nextInt(set.enabledCount())]);
            }
        }
    }

    boolean sawWorthwhileGain() {
        return chosenInAll < WORTHWHILE_SHARE * enabledInAll;
    }

    /** Reachable markings, each one firing after the one before. */
    long[][] lastStretch() {
        return markings.toArray(new long[0][]);
    }

    @Override
    public long tokens(int place) {
        return marking[place];
    }

    private long[] initialMarking() {
        long[] initial = new long[net.places().size()];
        for (int place = 0; place < initial.length; place++) {
            initial[place] = net.places().get(place).initial();
        }
        return initial;
    }

    private boolean isEnabled(int transition) {
        for (Conflicts.Test test : conflicts.tests[transition]) {
            if (!test.passes(marking[test.place()])) {
                return false;
            }
        }
        return true;
    }

    private void fire(int transition) {
        marking = marking.clone();
        for (Map.Entry<Integer, Long> arc :
                net.transitions().get(transition).change().entrySet()) {
            marking[arc.getKey()] += arc.getValue();
        }
    }
}
