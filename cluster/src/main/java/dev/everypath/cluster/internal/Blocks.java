package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;
import java.util.function.Consumer;

/** Gathers states into blocks of about one size. */
final class Blocks implements StateSink {
    private final int fullAt;
    private final Consumer<long[]> out;
    private long[] words = {};
    private int end;

    Blocks(int fullAt, Consumer<long[]> out) {
        this.fullAt = fullAt;
        this.out = out;
    }

    @Override
    public void accept(long[] from, int at, int length) {
        if (length > words.length - end) {
            words = Arrays.copyOf(words, Math.max(end + length, 2 * words.length));
        }
        Words.copy(from, at, words, end, length);
        end += length;
        if (end >= fullAt) {
            flush();
        }
    }

    void flush() {
        if (end > 0) {
            out.accept(Arrays.copyOf(words, end));
            end = 0;
        }
    }
}
