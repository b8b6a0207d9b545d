package dev.everypath.engine.internal.temporal.graph;

import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.store.StateStore;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Some states that one worker has expanded, on their way into the {@link EdgeTable}. */
final class Expansions {
    /** In place of a degree: the state is outside the model's bounds. */
    static final int CUT = -1;

    /** An expansion that is to be audited; its successors' teams start at this position. */
    record Sample(int state, Successors successors, int first, int faults) {}

    final List<Sample> samples = new ArrayList<>();
    int[] states = new int[StateStore.BATCH];
    int[] degrees = new int[StateStore.BATCH];
    int size;

    /** For each successor, in order. */
    long[] numbers = new long[StateStore.BATCH];

    int[] teams = new int[StateStore.BATCH];
    int successors;

    int deadEnds;
    int cuts;
    int faults;
    long firstEdge;

    void clear() {
        samples.clear();
        size = 0;
        successors = 0;
        deadEnds = 0;
        cuts = 0;
        faults = 0;
    }

    void add(int state, int degree) {
        if (size == states.length) {
            states = Arrays.copyOf(states, 2 * size);
            degrees = Arrays.copyOf(degrees, 2 * size);
        }
        states[size] = state;
        degrees[size++] = degree;
        if (degree > 0) {
            successors += degree;
            if (successors > numbers.length) {
                numbers = Arrays.copyOf(numbers, 2 * successors);
                teams = Arrays.copyOf(teams, 2 * successors);
            }
        } else if (degree == CUT) {
            cuts++;
        } else {
            deadEnds++;
        }
    }
}
