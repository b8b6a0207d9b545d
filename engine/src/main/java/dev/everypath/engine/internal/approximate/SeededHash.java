package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.simulate.Dice;

/** Hashes rows of words to 64 bits. Nothing corrects a collision here, so every bit must depend on every word. */
final class SeededHash {
    private final long[] keys;

    SeededHash(int width, long seed) {
        Dice dice = new Dice(seed);
        keys = new long[width];
        for (int i = 0; i < width; i++) {
            keys[i] = dice.next();
        }
    }

    long of(long[] words, int offset) {
        long sum = Dice.mix(words[offset] ^ keys[0]);
        for (int i = 1; i < keys.length; i++) {
            sum += Dice.mix(words[offset + i] ^ keys[i]);
        }
        return sum;
    }

    /** A number from 0 up to, and without, {@code count}. It rises with the top half of the hash. */
    static int pick(long hash, int count) {
        return (int) (((hash >>> Integer.SIZE) * count) >>> Integer.SIZE);
    }
}
