package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Stop;

/** Unwinds a search that must stop now. */
final class Halt extends RuntimeException {
    private final Stop stop;

    Halt(Stop stop) {
        super(null, null, false, false);
        this.stop = stop;
    }

    Stop stop() {
        return stop;
    }
}
