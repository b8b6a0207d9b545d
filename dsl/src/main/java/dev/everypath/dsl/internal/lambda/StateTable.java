package dev.everypath.dsl.internal.lambda;

import java.util.Arrays;

/** Numbers the states of one check, so that the store holds numbers. With many shards, workers seldom meet at a lock. */
final class StateTable {
    private static final int SHARD_BITS = 8;
    private static final int SHARD_MASK = (1 << SHARD_BITS) - 1;

    private final StateShard[] shards = new StateShard[SHARD_MASK + 1];

    StateTable(Custody custody) {
        Arrays.setAll(shards, index -> new StateShard(custody));
    }

    Held state(long number) {
        return shards[(int) number & SHARD_MASK].state((int) (number >>> SHARD_BITS));
    }

    long number(Held state) {
        int shard = (int) state.fingerprint() & SHARD_MASK;
        return (long) shards[shard].number(state) << SHARD_BITS | shard;
    }

    /** Lets go of every state when the heap is full, so that there is room to report that. */
    void abandon() {
        for (StateShard shard : shards) {
            shard.abandon();
        }
    }
}
