package dev.everypath.engine.internal.approximate;

import java.util.Arrays;

/** What a search has counted. Another thread may read it, and gets figures that are a moment old. */
final class Tally {
    final long[] firings;

    long states;

    /** Hashes in the table; a search for loops enters some states twice. */
    long entries;

    long transitions;
    long deepest;
    int words;
    boolean cutByModel;
    boolean cutByDepthBudget;

    /** Whether a limit that the search has set itself left states out. */
    boolean cutByOwnLimit;

    Tally(int actions) {
        this.firings = new long[actions];
    }

    void add(Tally other) {
        Arrays.setAll(firings, action -> firings[action] + other.firings[action]);
        states += other.states;
        entries += other.entries;
        transitions += other.transitions;
        deepest = Math.max(deepest, other.deepest);
        words = Math.max(words, other.words);
        cutByModel |= other.cutByModel;
        cutByDepthBudget |= other.cutByDepthBudget;
        cutByOwnLimit |= other.cutByOwnLimit;
    }
}
