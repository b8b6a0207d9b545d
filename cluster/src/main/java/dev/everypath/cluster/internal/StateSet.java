package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;

/** States in the order in which they were added. Each is known by where it lies in {@link #words}. */
final class StateSet {
    static final int ABSENT = -1;
    private static final int WORDS_WARMED = 128;

    private final Form form;
    private long[] words = new long[1024];
    /** The high half of a state's hash, and its place plus one. */
    private long[] slots = new long[1024];

    private int end;
    private int size;
    /** Keeps the compiler from dropping the reads that warm the cache. */
    @SuppressWarnings("UnusedVariable")
    private long warmth;

    StateSet(Form form) {
        this.form = form;
    }

    /** Returns whether it is new. */
    boolean add(long[] from, int at, int length) {
        long hash = Form.hash(from, at, length);
        int slot = slotOf(hash, from, at, length);
        if (slots[slot] != 0) {
            return false;
        }
        if (length > words.length - end) {
            words = Arrays.copyOf(words, Math.toIntExact(Math.max(2L * words.length, (long) end + length)));
        }
        Words.copy(from, at, words, end, length);
        slots[slot] = (hash & 0xFFFFFFFF00000000L) | (end + 1);
        end += length;
        if (++size > slots.length / 2) {
            grow();
        }
        return true;
    }

    /** Its place, or {@link #ABSENT}. */
    int find(long[] from, int at, int length) {
        return (int) slots[slotOf(Form.hash(from, at, length), from, at, length)] - 1;
    }

    /** Reads the slots of these states with nothing waiting on them, so that their cache misses overlap. */
    void warm(long[] from, int at, int to) {
        int mask = slots.length - 1;
        long sum = 0;
        for (int state = at, length; state < to; state += length) {
            length = form.lengthAt(from, state);
            sum += slots[(int) (Form.hash(from, state, length) >>> 32) & mask];
        }
        warmth += sum;
    }

    /** Gives the states of a block to a sink that looks each up here, warming a few at a time. */
    void lookUpEach(long[] block, StateSink sink) {
        for (int at = 0; at < block.length; ) {
            int to = at;
            while (to < block.length && to - at < WORDS_WARMED) {
                to += form.lengthAt(block, to);
            }
            warm(block, at, to);
            for (int length; at < to; at += length) {
                length = form.lengthAt(block, at);
                sink.accept(block, at, length);
            }
        }
    }

    long[] words() {
        return words;
    }

    /** The place after the last state. */
    int end() {
        return end;
    }

    int size() {
        return size;
    }

    /** What it holds now; it may take three times as much while it grows. */
    long bytes() {
        return (long) Long.BYTES * (end + 2L * size);
    }

    /** Those between two places. The sink may add states. */
    void forEach(int from, int to, StateSink sink) {
        for (int at = from; at < to; ) {
            int length = form.lengthAt(words, at);
            sink.accept(words, at, length);
            at += length;
        }
    }

    void clear() {
        Arrays.fill(slots, 0);
        end = 0;
        size = 0;
    }

    private int slotOf(long hash, long[] from, int at, int length) {
        int mask = slots.length - 1;
        for (int slot = (int) (hash >>> 32) & mask; ; slot = (slot + 1) & mask) {
            long entry = slots[slot];
            if (entry == 0 || ((entry ^ hash) >>> 32 == 0 && Words.equal(words, (int) entry - 1, from, at, length))) {
                return slot;
            }
        }
    }

    private void grow() {
        long[] old = slots;
        slots = new long[Math.multiplyExact(2, old.length)];
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = (int) (entry >>> 32) & mask;
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
    }
}
