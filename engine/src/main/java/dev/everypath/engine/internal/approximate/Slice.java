package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Words;
import dev.everypath.engine.internal.store.StateStore;
import java.util.Arrays;

/** The successors of some consecutive states of a {@link Flood}, on their way into the table and the queue. */
final class Slice {
    final Successors successors;

    private long firstParent;
    private int parents;

    /** For each parent, where its successors end. */
    private int[] ends = new int[16];

    /** The successors that may be new. */
    private int[] offsets = {};

    private long[] hashes = {};
    private int count;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the loads that warm the cache.
    private long touched;

    Slice(int width) {
        this.successors = new Successors(width);
    }

    int size() {
        return count;
    }

    void begin(long parent) {
        successors.truncate(0);
        firstParent = parent;
        parents = 0;
    }

    /** Call it after each parent, with or without successors. */
    void endParent() {
        if (parents == ends.length) {
            ends = Arrays.copyOf(ends, 2 * parents);
        }
        ends[parents++] = successors.end();
    }

    /**
     * Hashes the successors, and drops those that are recent. Most repeats come soon after the first time, and this
     * catches them in the processor's cache, without a branch to mispredict.
     *
     * @param recent the last hash with each value of the low bits
     */
    void sift(SeededHash hasher, long[] recent) {
        int width = successors.width();
        int end = successors.end();
        if (end / width > hashes.length) {
            hashes = new long[end / width + end / width / 2];
            offsets = new int[hashes.length];
        }
        long[] words = successors.words();
        int kept = 0;
        for (int offset = 0; offset < end; offset += width) {
            long hash = hasher.of(words, offset);
            int slot = (int) hash & (recent.length - 1);
            long difference = recent[slot] ^ hash;
            recent[slot] = hash;
            hashes[kept] = hash;
            offsets[kept] = offset;
            kept += (int) ((difference | -difference) >>> 63);
        }
        count = kept;
    }

    /** Adds the successors to the table and keeps the new ones. Says whether there was room for all of those. */
    boolean keepNew(Table table, long room) {
        int offered = count;
        int kept = 0;
        for (int first = 0; first < offered; first += StateStore.BATCH) {
            int end = Math.min(offered, first + StateStore.BATCH);
            touched = table.touch(hashes, first, end);
            for (int i = first; i < end; i++) {
                offsets[kept] = offsets[i];
                kept += table.add(hashes[i]) ? 1 : 0;
            }
        }
        count = (int) Math.min(kept, room);
        return kept <= room;
    }

    void copyTo(Frontier frontier, long firstNumber) {
        for (int i = 0; i < count; i++) {
            long state = firstNumber + i;
            Words.copy(
                    successors.words(), offsets[i], frontier.page(state), frontier.offset(state), successors.width());
        }
    }

    void noteIn(Trail trail) {
        int parent = 0;
        for (int i = 0; i < count; i++) {
            while (ends[parent] <= offsets[i]) {
                parent++;
            }
            int firstSibling = parent == 0 ? 0 : ends[parent - 1];
            trail.add(firstParent + parent, (offsets[i] - firstSibling) / successors.width());
        }
    }
}
