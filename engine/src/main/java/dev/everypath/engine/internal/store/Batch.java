package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;

/** The states that one worker offers to an {@link Intake}, in order, and what becomes of them there. */
public final class Batch {
    long[] words = {};
    long[] hashes = {};
    int count;

    /** Where each state ended up in its page of the index. */
    int[] slots = {};

    /** The positions of the states that have taken a slot, in order. */
    int[] claims = {};

    int claimCount;

    /** The states that have lost their slot again, to an equal one in an earlier batch. Other workers write these. */
    boolean[] ousted = {};

    final AtomicInteger oustedCount = new AtomicInteger();

    long firstTicket;
    long firstNumber;

    public void clear() {
        count = 0;
    }

    public int size() {
        return count;
    }

    /** The number of the first new state that it has brought to the store, or that one would have had. */
    public long firstNumber() {
        return firstNumber;
    }

    void makeRoom(int more, int width) {
        int needed = Math.addExact(count, more);
        if (needed > hashes.length) {
            hashes = Arrays.copyOf(hashes, needed + needed / 2);
            slots = new int[hashes.length];
            claims = new int[hashes.length];
            ousted = new boolean[hashes.length];
        }
        if ((long) needed * width > words.length) {
            words = Arrays.copyOf(words, Math.multiplyExact(hashes.length, width));
        }
    }

    /** Writes a state after the last, where the next overwrites it unless the caller counts it. */
    void put(int position, long[] source, int offset, int width, long hash) {
        Words.copy(source, offset, words, position * width, width);
        hashes[position] = hash;
    }
}
