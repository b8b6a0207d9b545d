package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Stop;
import org.jspecify.annotations.Nullable;

/** How another thread stops a search. */
public final class Brake {
    private volatile @Nullable Stop requested;

    /** The first request stands. */
    public synchronized void request(Stop stop) {
        if (requested == null) {
            requested = stop;
        }
    }

    public @Nullable Stop requested() {
        return requested;
    }

    public void haltIfRequested() {
        Stop stop = requested;
        if (stop != null) {
            throw new Halt(stop);
        }
    }
}
