package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.space.Wire;
import java.io.Serializable;

/**
 * How states lie one after another in an array of words, the same in every process.
 *
 * @param width the length of each; 0 if each begins with its own, as a {@link Wire} writes it
 */
record Form(int width) implements Serializable {
    int lengthAt(long[] words, int at) {
        return width > 0 ? width : Wire.length(words[at]);
    }

    /** Stored states were parted by it, so it is part of the format of a checkpoint. */
    static long hash(long[] words, int at, int length) {
        long hash = length;
        for (int i = at; i < at + length; i++) {
            hash = (hash ^ words[i]) * 0x9E3779B97F4A7C15L;
            hash ^= hash >>> 32;
        }
        hash *= 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> 32;
    }

    /** It takes the low half of the hash, and a table the high half. */
    static int partition(long hash, int partitions) {
        return (int) (((hash & 0xFFFFFFFFL) * partitions) >>> 32);
    }

    void forEach(long[] block, StateSink sink) {
        for (int at = 0; at < block.length; ) {
            int length = lengthAt(block, at);
            sink.accept(block, at, length);
            at += length;
        }
    }
}
