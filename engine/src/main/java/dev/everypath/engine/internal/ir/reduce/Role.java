package dev.everypath.engine.internal.ir.reduce;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** The tables for one process, which follow from its pid and from the locals that tell it which cells and channels are its own. */
public final class Role {
    private final @Nullable Independence[] conditions;
    private final long[][] futures;

    Role(@Nullable Independence[] conditions, BitSet[] futures) {
        this.conditions = conditions;
        this.futures = new long[futures.length][];
        for (int location = 0; location < futures.length; location++) {
            this.futures[location] = futures[location].toLongArray();
        }
    }

    /** Null if the moves from this location are never independent. */
    public @Nullable Independence condition(int location) {
        return conditions[location];
    }

    /** The {@link Footprint} of all that the process and its offspring may do from this location on. */
    long[] future(int location) {
        return futures[location];
    }
}
