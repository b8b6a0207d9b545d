package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import org.jspecify.annotations.Nullable;

/** Unwinds a search that must stop now. */
public final class Halt extends RuntimeException {
    private final Stop stop;
    private final @Nullable String phase;

    public Halt(Stop stop) {
        this(stop, null);
    }

    private Halt(Stop stop, @Nullable String phase) {
        super(null, null, false, false);
        this.stop = stop;
        this.phase = phase;
    }

    public Stop stop() {
        return stop;
    }

    /** The same stop, with words such as "while the formula was translated". */
    public Halt during(String words) {
        return new Halt(stop, words);
    }

    public Ending ending(Budget budget) {
        Ending ending = Ending.of(stop, budget);
        return phase == null ? ending : new Ending(stop, ending.text() + " " + phase, null);
    }
}
