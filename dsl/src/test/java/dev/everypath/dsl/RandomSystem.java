package dev.everypath.dsl;

import java.util.Arrays;
import java.util.Random;

/**
 * A small graph with the actions {@code a0} to {@code a2}.
 *
 * @param next by action and state; -1 where it is not enabled
 */
@SuppressWarnings("ArrayRecordComponent")
record RandomSystem(int[][] next, boolean stutters) {
    static final int ACTIONS = 3;

    record At(int node, boolean odd) {
        At(int node) {
            this(node, node % 2 == 1);
        }
    }

    static RandomSystem of(Random random) {
        int size = 2 + random.nextInt(5);
        int[][] next = new int[ACTIONS][];
        Arrays.setAll(
                next,
                action -> random.ints(size, -size / 2, size)
                        .map(target -> Math.max(-1, target))
                        .toArray());
        return new RandomSystem(next, random.nextInt(4) == 0);
    }

    Check check() {
        TransitionSystem.Builder<At> system = TransitionSystem.builder("random", new At(0))
                .proposition("p", At::odd)
                .proposition("q", at -> at.node() > 1);
        for (int action = 0; action < ACTIONS; action++) {
            int[] targets = next[action];
            system = system.action("a" + action, at -> targets[at.node()] >= 0, at -> new At(targets[at.node()]));
        }
        return Everypath.model((stutters ? system.stuttering() : system).build());
    }
}
