package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.PerWorker;
import dev.everypath.engine.internal.space.Outgrown;
import org.jspecify.annotations.Nullable;

/** An exact set of packed states, numbered in the order they were added. So it is also a breadth-first queue. */
public final class StateStore {
    public static final long ABSENT = -1;

    /** How many states it looks up at once. */
    public static final int BATCH = Sieve.BATCH;

    private static final int WORDS_IN_A_REPACKING_TASK = 1 << 14;
    private static final int REPACKING_TASKS_FOR_A_WORKER = 8;

    private final long stateBudget;
    private final MemoryLedger ledger;
    private final Crew crew;
    private final HashIndex index;
    private final PerWorker<Sieve> sieves;
    private StateHash hasher;
    private StateRows rows;
    private int width;

    public StateStore(int width, long stateBudget, MemoryLedger ledger) {
        this(width, stateBudget, ledger, Crew.alone());
    }

    /** The crew helps it to grow. Its leader alone may change it, except through an {@link Intake}. */
    public StateStore(int width, long stateBudget, MemoryLedger ledger, Crew crew) {
        this.crew = crew;
        this.width = width;
        this.stateBudget = stateBudget;
        this.ledger = ledger;
        this.sieves = new PerWorker<>(crew, worker -> new Sieve(this));
        this.hasher = new StateHash(width);
        this.rows = new StateRows(width, ledger, crew);
        this.index = new HashIndex(ledger);
    }

    public long size() {
        return rows.size();
    }

    public int width() {
        return width;
    }

    /** How many more states the budget allows. */
    public long room() {
        return stateBudget - size();
    }

    /** Copies a state to the start of an array, and returns that. Any worker may call it. */
    public long[] read(long number, long[] into) {
        rows.read(number, into, 0);
        return into;
    }

    public long[] read(long number) {
        return read(number, new long[width]);
    }

    /** Adds a state unless it is there, and says whether it was new. Throws {@link StoreFull} if it may not. */
    public boolean add(long[] words, int offset) {
        makeRoom(1, 0);
        long before = size();
        insert(words, offset, hasher.of(words, offset), 0);
        return size() > before;
    }

    /**
     * Adds, in order, the states that lie before {@code end}; much faster than one at a time. After a {@link StoreFull}
     * from here, the store may still be read but not added to.
     */
    public void addAll(long[] words, int end) {
        numberAll(words, end / width, null);
    }

    /** As {@link #addAll}, for so many states, and gives the number of each. */
    public void numberAll(long[] words, int count, long @Nullable [] numbers) {
        Sieve sieve = sieve(Crew.LEADER);
        for (int first = 0; first < count; first += BATCH) {
            int batch = Math.min(BATCH, count - first);
            makeRoom(batch, 0);
            insertAll(sieve, sieve.sift(words, first * width, batch, size(), numbers == null), words);
            if (numbers != null) {
                System.arraycopy(sieve.numbers, 0, numbers, first, batch);
            }
        }
    }

    /** A state's number, or {@link #ABSENT}. */
    public long find(long[] words, int offset) {
        long hash = hasher.of(words, offset);
        long[] array = index.array(hash);
        return index.number(array[probe(array, hash, 0, words, offset)]);
    }

    /** Rewrites every state to a new width; the numbers stay. If memory runs out on the way, the store is lost. */
    public void repack(int newWidth, Outgrown.Repacker repacker) {
        StateRows repacked = new StateRows(newWidth, ledger, crew);
        index.clear(crew);
        hasher = new StateHash(newWidth);
        int piece = Math.max(1, WORDS_IN_A_REPACKING_TASK / newWidth);
        try {
            // In waves, so that old pages go as new ones come.
            while (repacked.size() < size()) {
                long first = repacked.size();
                long end = Math.min(size(), first + (long) piece * REPACKING_TASKS_FOR_A_WORKER * crew.size());
                repacked.extendTo(end);
                crew.split(first, end, piece, (worker, from, to) -> repack(from, to, repacker, repacked, newWidth));
                rows.releaseBelow(end);
                repacked.collapseOld();
            }
        } catch (StoreFull full) {
            repacked.release();
            throw full;
        }
        rows.release();
        rows = repacked;
        width = newWidth;
        dropSieves();
    }

    /** Gives all memory back; the store may not be used again. */
    public void release() {
        rows.release();
        index.release();
    }

    StateHash hasher() {
        return hasher;
    }

    HashIndex index() {
        return index;
    }

    StateRows rows() {
        return rows;
    }

    Sieve sieve(int worker) {
        return sieves.get(worker);
    }

    void dropSieves() {
        sieves.clear();
    }

    /** Makes room for so many more entries in the index at once, and for spare rows up to this one. */
    void makeRoom(long entries, long rowLimit) {
        while (!index.fits(size(), entries, rowLimit)) {
            index.grow(crew);
        }
        rows.collapseOld();
        rows.reserve(rowLimit);
    }

    private void repack(long from, long to, Outgrown.Repacker repacker, StateRows repacked, int newWidth) {
        long[] narrow = new long[width];
        long[] wide = new long[newWidth];
        long[] hashes = new long[BATCH];
        for (long first = from; first < to; first += BATCH) {
            int count = (int) Math.min(BATCH, to - first);
            for (int i = 0; i < count; i++) {
                repacker.repack(read(first + i, narrow), 0, wide, 0);
                repacked.write(first + i, wide, 0);
                hashes[i] = hasher.of(wide, 0);
            }
            // The sum goes somewhere, so that the JIT keeps the loads.
            narrow[0] = index.touch(hashes, count);
            for (int i = 0; i < count; i++) {
                index.put(hashes[i], first + i);
            }
        }
    }

    private void insertAll(Sieve sieve, int strangers, long[] words) {
        for (int stranger = 0; stranger < strangers; stranger++) {
            int i = sieve.strangers[stranger];
            sieve.numbers[i] = insert(words, sieve.offsets[i], sieve.hashes[i], sieve.steps[i]);
        }
    }

    private long insert(long[] words, int offset, long hash, int steps) {
        long[] array = index.array(hash);
        int slot = probe(array, hash, steps, words, offset);
        if (array[slot] == 0) {
            if (size() >= stateBudget) {
                throw new StoreFull(StoreFull.Limit.STATE_BUDGET);
            }
            long number = rows.append();
            rows.write(number, words, offset);
            array[slot] = index.entry(hash, number);
        }
        return index.number(array[slot]);
    }

    /** The slot that holds this state, or the empty one where it belongs. It lies at least so many steps from home. */
    private int probe(long[] array, long hash, int steps, long[] words, int offset) {
        int slot = HashIndex.slot(hash, steps, array);
        while (array[slot] != 0
                && !(index.matches(array[slot], hash) && rows.holds(index.number(array[slot]), words, offset))) {
            slot = HashIndex.next(slot);
        }
        return slot;
    }
}
