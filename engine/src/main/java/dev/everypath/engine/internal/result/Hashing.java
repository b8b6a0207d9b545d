package dev.everypath.engine.internal.result;

import dev.everypath.engine.Store;
import java.util.OptionalLong;

/**
 * Whether a search keeps whole states or only their hashes.
 *
 * @param swarm how many small searches take the place of one large; 0 for no swarm
 * @param seed empty unless the user chose one
 */
public record Hashing(Store store, long swarm, OptionalLong seed) {
    public static final Hashing NONE = new Hashing(Store.EXACT, 0, OptionalLong.empty());

    private static final long DEFAULT_SEED = 1;

    public boolean isSwarm() {
        return swarm > 0;
    }

    public boolean isApproximate() {
        return store != Store.EXACT || isSwarm();
    }

    public Store storeInUse() {
        return isSwarm() ? Store.BITSTATE : store;
    }

    /** The seed of the search, or of a swarm's first member. */
    public long firstSeed() {
        return seed.orElse(DEFAULT_SEED);
    }
}
