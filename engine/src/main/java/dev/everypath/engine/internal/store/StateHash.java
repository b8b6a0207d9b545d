package dev.everypath.engine.internal.store;

import java.util.SplittableRandom;

/** Hashes states of one width. */
final class StateHash {
    private final long[] multipliers;

    StateHash(int width) {
        SplittableRandom random = new SplittableRandom(width);
        multipliers = new long[width];
        for (int i = 0; i < width; i++) {
            multipliers[i] = random.nextLong() | 1;
        }
    }

    /** Each word is scrambled on its own, so that the processor can work on several at once. */
    long of(long[] words, int offset) {
        long sum = scramble(words[offset], 0x9E3779B97F4A7C15L);
        for (int i = 1; i < multipliers.length; i++) {
            sum += scramble(words[offset + i], multipliers[i]);
        }
        long product = sum * 0xD6E8FEB86659FD93L;
        return product ^ (product >>> 32);
    }

    private static long scramble(long word, long multiplier) {
        long product = (word ^ (word >>> 32)) * multiplier;
        return product ^ (product >>> 29);
    }
}
