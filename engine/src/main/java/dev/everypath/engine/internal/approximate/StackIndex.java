package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.space.Words;
import dev.everypath.engine.internal.store.IntPages;
import dev.everypath.engine.internal.store.MemoryLedger;

/**
 * Finds a node among the frames of a {@link DiveStack}, from the first accepting one's point of view: only a node at or
 * below an accepting frame closes a wanted loop. So frames are entered only once there is such a frame above them.
 */
final class StackIndex {
    static final int ABSENT = -1;

    /** At most: a link, and two heads. */
    static final int BYTES_FOR_A_FRAME = 3 * Integer.BYTES;

    private static final int LEAST_HEADS = 1 << 10;

    private final DiveStack stack;
    private final SeededHash hasher;
    private final int width;

    /** Chains of frames with the same low bits of their hashes, newest first. A frame is its number plus one. */
    private final IntPages heads;

    private final IntPages links;
    private int headCount = LEAST_HEADS;
    private int size;

    StackIndex(DiveStack stack, SeededHash hasher, int width, MemoryLedger ledger) {
        this.stack = stack;
        this.hasher = hasher;
        this.width = width;
        this.heads = new IntPages(ledger);
        this.links = new IntPages(ledger);
    }

    /** Enters every frame up to this one. */
    void coverUpTo(int frame) {
        if (frame >= headCount) {
            heads.release();
            headCount = Integer.highestOneBit(frame) << 1;
            size = 0;
        }
        for (; size <= frame; size++) {
            int head = headOf(size);
            links.set(size, heads.get(head));
            heads.set(head, size + 1);
        }
    }

    /** Call it before the stack drops its top frame. */
    void forgetTop() {
        if (size > stack.top()) {
            size--;
            heads.set(headOf(size), links.get(size));
        }
    }

    /** The entered frame that holds this node, or {@link #ABSENT}. */
    int find(long[] words, int offset, long hash) {
        int frame = heads.get(hash & (headCount - 1)) - 1;
        while (frame != ABSENT && !Words.equal(words, offset, stack.page(frame), stack.offset(frame), width)) {
            frame = links.get(frame) - 1;
        }
        return frame;
    }

    void release() {
        heads.release();
        links.release();
    }

    private int headOf(int frame) {
        return (int) hasher.of(stack.page(frame), stack.offset(frame)) & (headCount - 1);
    }
}
