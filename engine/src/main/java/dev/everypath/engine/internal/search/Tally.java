package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Successors;
import java.util.ArrayList;
import java.util.List;

/** What some visits came to. */
final class Tally {
    /** An expansion that is to be audited. */
    record Sample(long state, Successors successors, int faults) {}

    final List<Sample> samples = new ArrayList<>();
    long transitions;
    long deepest;
    boolean cutByDepth;
    boolean cutByModel;

    /** Adds the other tally to this one, and clears it. */
    void takeFrom(Tally other) {
        if (!other.samples.isEmpty()) {
            samples.addAll(other.samples);
        }
        transitions += other.transitions;
        deepest = Math.max(deepest, other.deepest);
        cutByDepth |= other.cutByDepth;
        cutByModel |= other.cutByModel;
        other.clear();
    }

    void clear() {
        if (!samples.isEmpty()) {
            samples.clear();
        }
        transitions = 0;
        deepest = 0;
        cutByDepth = false;
        cutByModel = false;
    }
}
