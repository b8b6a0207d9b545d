package dev.everypath.samples.tutorial;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.IndexOf;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Reachable;
import java.util.Arrays;

/** One key of a cache beside a database. Readers fill it when they miss, and a writer empties it. */
@Model(allowDeadlock = true)
public class CacheAside {
    enum Phase {
        IDLE,
        MISSED,
        LOADED
    }

    static final int NOTHING = 0;

    int database = 1;
    int cache = NOTHING;
    boolean writing;
    final Phase[] phase;
    final int[] loaded;

    public CacheAside(int readers) {
        phase = new Phase[readers];
        loaded = new int[readers];
        Arrays.fill(phase, Phase.IDLE);
    }

    @Action
    boolean miss(@IndexOf("phase") int reader) {
        if (phase[reader] != Phase.IDLE || cache != NOTHING) return false;
        phase[reader] = Phase.MISSED;
        return true;
    }

    @Action
    boolean load(@IndexOf("phase") int reader) {
        if (phase[reader] != Phase.MISSED) return false;
        loaded[reader] = database;
        phase[reader] = Phase.LOADED;
        return true;
    }

    @Action
    boolean fill(@IndexOf("phase") int reader) {
        if (phase[reader] != Phase.LOADED) return false;
        if (accepts(reader)) cache = loaded[reader];
        loaded[reader] = NOTHING;
        phase[reader] = Phase.IDLE;
        return true;
    }

    boolean accepts(int reader) {
        return true;
    }

    @Action
    boolean write() {
        if (writing || database == 3) return false;
        database++;
        writing = true;
        return true;
    }

    @Action
    boolean evict() {
        if (!writing) return false;
        cache = NOTHING;
        writing = false;
        return true;
    }

    @Invariant
    boolean fresh() {
        return writing || cache == NOTHING || cache == database;
    }

    @Reachable
    boolean cachesTheLastValue() {
        return cache == 3;
    }
}
