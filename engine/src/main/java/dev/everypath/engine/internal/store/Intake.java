package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.space.Words;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds batches to a store on all workers at once, with no lock. Every state gets the number that it would have had if
 * one thread had added the batches in order.
 *
 * <p>Each offered state has a ticket: a number beyond those of the store, rising with its position. First the states
 * enter their tickets in the index, where the lowest ticket wins among equal states. Then each batch knows how many
 * winners come before its own, copies them to their rows, and replaces their tickets by their numbers.
 */
public final class Intake {
    /** Each batch starts a block of tickets, so that a table can say whose a ticket is. */
    private static final int BLOCK_SHIFT = 6;

    private final StateStore store;
    private final HashIndex index;
    private final Crew crew;
    private final @Nullable RecentStates[] recent;
    private Batch[] ownerOfBlock = {};
    private long firstTicket;

    @SuppressWarnings("UnusedVariable") // Written so that the JIT keeps the loads that warm the cache.
    private long touched;

    public Intake(StateStore store, Crew crew) {
        this.store = store;
        this.index = store.index();
        this.crew = crew;
        this.recent = new RecentStates[crew.size()];
    }

    /** Appends the states that lie before {@code end} to a batch. Any worker may call it. */
    public void offer(Batch batch, long[] words, int end) {
        int width = store.width();
        StateHash hasher = store.hasher();
        batch.makeRoom(end / width, width);
        int count = batch.count;
        for (int offset = 0; offset < end; offset += width) {
            batch.put(count++, words, offset, width, hasher.of(words, offset));
        }
        batch.count = count;
    }

    /**
     * As {@link #offer}, but leaves out states that this worker has offered lately. It must fill its batches in their
     * order. After a batch is dropped or the store is repacked, call {@link #forgetOffers}.
     */
    public void offerUnlessRecent(int worker, Batch batch, long[] words, int end) {
        int width = store.width();
        StateHash hasher = store.hasher();
        RecentStates filter = recent[worker];
        if (filter == null) {
            filter = new RecentStates(width, store.page(0), store.offset(0));
            recent[worker] = filter;
        }
        batch.makeRoom(end / width, width);
        int count = batch.count;
        for (int offset = 0; offset < end; offset += width) {
            long hash = hasher.of(words, offset);
            batch.put(count, words, offset, width, hash);
            count += filter.exchange(words, offset, hash);
        }
        batch.count = count;
    }

    public void forgetOffers() {
        Arrays.fill(recent, null);
    }

    /**
     * Adds the batches, which together must be no larger than the store's {@link StateStore#room}. After a
     * {@link StoreFull}, the store's states may still be read, but none may be looked up or added.
     */
    public void addAll(List<Batch> batches) {
        store.makeRoom(issueTickets(batches));
        crew.run(batches.size(), (worker, position) -> claimSlots(batches.get(position)));
        long number = firstTicket;
        for (Batch batch : batches) {
            batch.firstNumber = number;
            number += batch.claimCount - batch.oustedCount.get();
        }
        store.rows().extendTo(number, crew);
        crew.run(batches.size(), (worker, position) -> moveIn(batches.get(position)));
    }

    /** The number of a state in a batch that has just been added. Any worker may ask. */
    public long numberOf(Batch batch, int position) {
        return index.number(index.page(batch.hashes[position])[batch.slots[position]]);
    }

    private long issueTickets(List<Batch> batches) {
        firstTicket = store.size();
        int blocks = 0;
        for (Batch batch : batches) {
            batch.firstTicket = firstTicket + ((long) blocks << BLOCK_SHIFT);
            batch.oustedCount.set(0);
            int end = blocks + (batch.count >>> BLOCK_SHIFT) + 1;
            if (end > ownerOfBlock.length) {
                ownerOfBlock = Arrays.copyOf(ownerOfBlock, 2 * end);
            }
            Arrays.fill(ownerOfBlock, blocks, end, batch);
            blocks = end;
        }
        return (long) blocks << BLOCK_SHIFT;
    }

    private void claimSlots(Batch batch) {
        int width = store.width();
        int claims = 0;
        long sum = 0;
        for (int first = 0; first < batch.count; first += StateStore.BATCH) {
            int end = Math.min(batch.count, first + StateStore.BATCH);
            sum += index.touch(batch.hashes, first, end);
            for (int position = first; position < end; position++) {
                batch.claims[claims] = position;
                claims += claim(batch, position, width);
            }
        }
        batch.claimCount = claims;
        if (sum == 1) {
            touched = sum;
        }
    }

    /** Finds the state's slot; returns 1 if it has taken it, and 0 if an earlier copy has. */
    private int claim(Batch batch, int position, int width) {
        long hash = batch.hashes[position];
        long[] page = index.page(hash);
        long tag = index.tag(hash);
        long own = HashIndex.entry(tag, batch.firstTicket + position);
        int slot = HashIndex.home(tag);
        while (true) {
            long entry = HashIndex.read(page, slot);
            if (entry != 0
                    && !(index.hasTag(entry, tag)
                            && isState(index.number(entry), batch.words, position * width, width))) {
                slot = HashIndex.next(slot);
            } else if (entry != 0 && entry < own) {
                batch.slots[position] = slot;
                return 0;
            } else if (HashIndex.replace(page, slot, entry, own)) {
                if (entry != 0) {
                    oust(index.number(entry));
                }
                batch.slots[position] = slot;
                return 1;
            }
        }
    }

    private boolean isState(long numberOrTicket, long[] words, int offset, int width) {
        if (numberOrTicket < firstTicket) {
            return Words.equal(words, offset, store.page(numberOrTicket), store.offset(numberOrTicket), width);
        }
        Batch owner = ownerOf(numberOrTicket);
        return Words.equal(words, offset, owner.words, (int) (numberOrTicket - owner.firstTicket) * width, width);
    }

    private void oust(long ticket) {
        Batch owner = ownerOf(ticket);
        owner.ousted[(int) (ticket - owner.firstTicket)] = true;
        owner.oustedCount.incrementAndGet();
    }

    private Batch ownerOf(long ticket) {
        return ownerOfBlock[(int) ((ticket - firstTicket) >>> BLOCK_SHIFT)];
    }

    private void moveIn(Batch batch) {
        int width = store.width();
        long number = batch.firstNumber;
        for (int claim = 0; claim < batch.claimCount; claim++) {
            int position = batch.claims[claim];
            if (batch.ousted[position]) {
                batch.ousted[position] = false;
            } else {
                long hash = batch.hashes[position];
                Words.copy(batch.words, position * width, store.page(number), store.offset(number), width);
                index.page(hash)[batch.slots[position]] = HashIndex.entry(index.tag(hash), number++);
            }
        }
    }
}
