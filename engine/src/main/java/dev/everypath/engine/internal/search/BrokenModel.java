package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Trace;

/** The model is invalid, and this run shows it. */
final class BrokenModel extends RuntimeException {
    private final transient Trace run;

    BrokenModel(Trace run) {
        super(null, null, false, false);
        this.run = run;
    }

    Trace run() {
        return run;
    }
}
