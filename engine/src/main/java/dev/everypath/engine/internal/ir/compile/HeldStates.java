package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;

/** A stack of states in the middle of an atomic sequence, each with its process and the edges fired so far. */
final class HeldStates {
    private final int width;
    private long[] words;
    private int end;

    HeldStates(int width) {
        this.width = width;
        this.words = new long[8 * (width + 1)];
    }

    boolean isEmpty() {
        return end == 0;
    }

    void push(long[] state, int offset, int process, int edges) {
        if (end == words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(2, end));
        }
        Words.copy(state, offset, words, end, width);
        end += width + 1;
        words[end - 1] = ((long) edges << Integer.SIZE) | process;
    }

    int process() {
        return (int) words[end - 1];
    }

    int edges() {
        return (int) (words[end - 1] >>> Integer.SIZE);
    }

    void pop(long[] into) {
        end -= width + 1;
        Words.copy(words, end, into, 0, width);
    }

    void clear() {
        end = 0;
    }
}
