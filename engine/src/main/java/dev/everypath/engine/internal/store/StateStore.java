package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.Words;
import org.jspecify.annotations.Nullable;

/** An exact set of packed states, numbered in the order they were added. So it is also a breadth-first queue. */
public final class StateStore {
    public static final long ABSENT = -1;

    /** Enough lookups for their cache misses to overlap, and few enough for the lines to stay in the first cache. */
    public static final int BATCH = 256;

    private static final int WORDS_IN_A_REPACKING_TASK = 1 << 14;
    private static final int REPACKING_TASKS_FOR_A_WORKER = 8;

    private final long stateBudget;
    private final MemoryLedger ledger;
    private final Crew crew;
    private final HashIndex index;
    private final long[] hashes = new long[BATCH];
    private final int[] offsets = new int[BATCH];
    private @Nullable RecentStates recent;
    private StateHash hasher;
    private Rows states;
    private int width;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the loads that warm the cache.
    private long touched;

    public StateStore(int width, long stateBudget, MemoryLedger ledger) {
        this(width, stateBudget, ledger, Crew.alone());
    }

    /** The crew helps it to grow. Its leader alone may call the methods that change it. */
    public StateStore(int width, long stateBudget, MemoryLedger ledger, Crew crew) {
        this.crew = crew;
        this.width = width;
        this.stateBudget = stateBudget;
        this.ledger = ledger;
        this.hasher = new StateHash(width);
        this.states = new Rows(width, ledger);
        this.index = new HashIndex(ledger);
    }

    public long size() {
        return states.size();
    }

    /** How many more states the budget allows. */
    public long room() {
        return stateBudget - size();
    }

    /** The array that holds a state, at {@link #offset}. */
    public long[] page(long number) {
        return states.page(number);
    }

    public int offset(long number) {
        return states.offset(number);
    }

    /** Adds a state unless it is there, and says whether it was new. Throws {@link StoreFull} if it may not. */
    public boolean add(long[] words, int offset) {
        makeRoom();
        long before = size();
        insert(words, offset, hasher.of(words, offset));
        return size() > before;
    }

    /**
     * Adds, in order, the states that lie before {@code end}; much faster than one at a time. After a {@link StoreFull}
     * from here, the store may still be read but not added to.
     */
    public void addAll(long[] words, int end) {
        if (end == 0) {
            return;
        }
        if (recent == null) {
            add(words, 0);
            recent = new RecentStates(width, words, 0);
        }
        int count = 0;
        int offset = 0;
        while (offset < end) {
            int stop = (int) Math.min(end, offset + (long) (BATCH - count) * width);
            count = sift(recent, words, offset, stop, count);
            offset = stop;
            if (offset == end || count > BATCH / 2) {
                makeRoom();
                touched = index.touch(hashes, 0, count);
                insertAll(words, count);
                count = 0;
            }
        }
    }

    /** As {@link #addAll}, for so many states, and gives the number of each. */
    public void numberAll(long[] words, int count, int[] numbers) {
        for (int first = 0; first < count; first += BATCH) {
            int batch = Math.min(BATCH, count - first);
            for (int i = 0; i < batch; i++) {
                hashes[i] = hasher.of(words, (first + i) * width);
            }
            makeRoom();
            touched = index.touch(hashes, 0, batch);
            for (int i = 0; i < batch; i++) {
                numbers[first + i] = (int) insert(words, (first + i) * width, hashes[i]);
            }
        }
    }

    /** A state's number, or {@link #ABSENT}. */
    public long find(long[] words, int offset) {
        long hash = hasher.of(words, offset);
        long[] page = index.page(hash);
        long entry = page[probe(page, index.tag(hash), words, offset)];
        return entry == 0 ? ABSENT : index.number(entry);
    }

    /** Rewrites every state to a new width; the numbers stay. If memory runs out on the way, the store is lost. */
    public void repack(int newWidth, Outgrown.Repacker repacker) {
        Rows repacked = new Rows(newWidth, ledger);
        index.clear(crew);
        hasher = new StateHash(newWidth);
        int piece = Math.max(1, WORDS_IN_A_REPACKING_TASK / newWidth);
        // In waves, so that old pages go as new ones come.
        while (repacked.size() < size()) {
            long first = repacked.size();
            long end = Math.min(size(), first + (long) piece * REPACKING_TASKS_FOR_A_WORKER * crew.size());
            try {
                repacked.extendTo(end, crew);
                crew.run((int) ((end - first + piece - 1) / piece), (worker, task) -> {
                    long from = first + (long) task * piece;
                    repack(from, Math.min(end, from + piece), repacker, repacked);
                });
            } catch (StoreFull full) {
                repacked.release();
                throw full;
            }
            states.releaseBelow(end);
        }
        states.release();
        states = repacked;
        width = newWidth;
        recent = null;
    }

    /** Gives all memory back; the store may not be used again. */
    public void release() {
        states.release();
        index.release();
    }

    public int width() {
        return width;
    }

    StateHash hasher() {
        return hasher;
    }

    HashIndex index() {
        return index;
    }

    Rows rows() {
        return states;
    }

    /** Makes room in the index for so many entries at once. */
    void makeRoom(long entries) {
        while (size() >= index.capacity() || size() + entries > index.brim()) {
            index.grow(crew);
        }
    }

    private void makeRoom() {
        if (size() >= index.capacity()) {
            index.grow(crew);
        }
    }

    private void repack(long from, long to, Outgrown.Repacker repacker, Rows repacked) {
        long[] hashed = new long[BATCH];
        for (long first = from; first < to; first += BATCH) {
            int count = (int) Math.min(BATCH, to - first);
            for (int i = 0; i < count; i++) {
                long[] page = repacked.page(first + i);
                int offset = repacked.offset(first + i);
                repacker.repack(states.page(first + i), states.offset(first + i), page, offset);
                hashed[i] = hasher.of(page, offset);
            }
            touched = index.touch(hashed, 0, count);
            for (int i = 0; i < count; i++) {
                index.put(hashed[i], first + i);
            }
        }
    }

    /** Notes the hash and offset of each state that is not a recent one, after the {@code count} noted so far. */
    private int sift(RecentStates filter, long[] words, int from, int to, int count) {
        int kept = count;
        for (int offset = from; offset < to; offset += width) {
            long hash = hasher.of(words, offset);
            hashes[kept] = hash;
            offsets[kept] = offset;
            kept += filter.exchange(words, offset, hash);
        }
        return kept;
    }

    private void insertAll(long[] words, int count) {
        for (int i = 0; i < count; i++) {
            insert(words, offsets[i], hashes[i]);
        }
    }

    private long insert(long[] words, int offset, long hash) {
        long[] page = index.page(hash);
        long tag = index.tag(hash);
        int slot = probe(page, tag, words, offset);
        if (page[slot] == 0) {
            if (size() >= stateBudget) {
                throw new StoreFull(StoreFull.Limit.STATE_BUDGET);
            }
            long number = states.append();
            Words.copy(words, offset, states.page(number), states.offset(number), width);
            page[slot] = HashIndex.entry(tag, number);
        }
        return index.number(page[slot]);
    }

    /** The slot that holds this state, or the empty one where it belongs. */
    private int probe(long[] page, long tag, long[] words, int offset) {
        int slot = HashIndex.home(tag);
        while (true) {
            long entry = page[slot];
            if (entry == 0) {
                return slot;
            }
            if (index.hasTag(entry, tag)) {
                long number = index.number(entry);
                if (Words.equal(words, offset, states.page(number), states.offset(number), width)) {
                    return slot;
                }
            }
            slot = HashIndex.next(slot);
        }
    }
}
