package dev.everypath.junit;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Range;
import dev.everypath.dsl.Reachable;

/** Counts round and round. Its arguments choose whether it breaks its invariant, its bound or its range. */
@Model
class Counter {
    final int period;
    final int bound;

    @Range(max = 9)
    int count;

    Counter(int period, int bound) {
        this.period = period;
        this.bound = bound;
    }

    @Action
    void tick() {
        count = (count + 1) % period;
    }

    @Bound
    boolean withinBound() {
        return count < bound;
    }

    @Invariant
    boolean small() {
        return count < 3;
    }

    @Reachable
    boolean moves() {
        return count == 1;
    }
}
