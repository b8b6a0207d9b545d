package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.Rows;

/** The path of a {@link Dive}. A frame holds a node, and how far its successors have been tried in which order. */
final class DiveStack {
    private final MemoryLedger ledger;
    private Rows frames;
    private int width;

    /** Call {@link #holdNodesOf} before anything else. */
    DiveStack(MemoryLedger ledger) {
        this.ledger = ledger;
        this.frames = new Rows(1, ledger);
    }

    void holdNodesOf(int words) {
        width = words;
        frames = new Rows(words + 1, ledger);
    }

    long frameBytes() {
        return Long.BYTES * (width + 1L);
    }

    /** The number of the last frame, or -1. */
    int top() {
        return (int) frames.size() - 1;
    }

    long[] page(int frame) {
        return frames.page(frame);
    }

    int offset(int frame) {
        return frames.offset(frame);
    }

    int turn() {
        return (int) (frames.get(top(), width) >> Integer.SIZE);
    }

    int tried() {
        return (int) frames.get(top(), width);
    }

    void setTried(int tried) {
        frames.set(top(), width, (long) turn() << Integer.SIZE | tried);
    }

    void push(long[] words, int offset, int turn) {
        long frame = frames.append();
        Words.copy(words, offset, frames.page(frame), frames.offset(frame), width);
        frames.set(frame, width, (long) turn << Integer.SIZE);
    }

    void pop() {
        frames.removeLast();
    }

    /** Adds the first words of each node, from the bottom up. */
    void copyTo(Successors path) {
        for (int frame = 0; frame <= top(); frame++) {
            path.add(page(frame), offset(frame));
        }
    }

    void release() {
        frames.release();
    }
}
