package dev.everypath.engine.internal.store;

import dev.everypath.engine.internal.parallel.Crew;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Lets all workers add states to a store at once, with no lock. They fill numbered lots, and every state gets the
 * number that it would have had if one thread had added the lots in order.
 *
 * <p>A new state first takes a ticket: a spare row well beyond the store's, in its lot's range. It enters that in the
 * index, where the lowest ticket wins among equal states. When all lots are full, each knows how many winners come
 * before its own, moves them to their rows, and replaces their tickets by their numbers.
 */
public final class Intake {
    private static final long STANDS = 0;

    private static final class Lot {
        final long[] hashes;
        final int[] slots;

        /** For each ticket: {@link #STANDS}, or minus the ticket that ousted it; in the end, a winner's number. */
        final long[] outcomes;

        final AtomicInteger ousted = new AtomicInteger();
        long firstTicket;
        long firstNumber;
        int tickets;

        Lot(int room) {
            hashes = new long[room];
            slots = new int[room];
            outcomes = new long[room];
        }
    }

    private final StateStore store;
    private final HashIndex index;
    private final Crew crew;
    private final List<Lot> lots = new ArrayList<>();
    private int lotCount;
    private int room;
    private long firstTicket;

    public Intake(StateStore store, Crew crew) {
        this.store = store;
        this.index = store.index();
        this.crew = crew;
    }

    /** Opens so many lots, each with room for so many new states. Call {@link #close} or {@link #cancel} next. */
    public void open(int count, int roomInEach) {
        long tickets = (long) count * roomInEach;
        firstTicket = store.size() + tickets;
        store.makeRoom(tickets, firstTicket + tickets);
        if (!lots.isEmpty() && lots.get(0).slots.length < roomInEach) {
            lots.clear();
        }
        while (lots.size() < count) {
            lots.add(new Lot(lots.isEmpty() ? 2 * roomInEach : lots.get(0).slots.length));
        }
        lotCount = count;
        room = roomInEach;
        for (int position = 0; position < count; position++) {
            Lot lot = lots.get(position);
            lot.firstTicket = firstTicket + (long) position * room;
            lot.tickets = 0;
            lot.ousted.set(0);
        }
    }

    /**
     * Adds states to a lot, which one worker fills, and says whether it had room.
     *
     * @param receipts takes, from {@code at} on, what {@link #numberOf} will need for each state
     */
    public boolean offer(int worker, int position, long[] words, int count, long @Nullable [] receipts, int at) {
        Lot lot = lots.get(position);
        Sieve sieve = store.sieve(worker);
        for (int first = 0; first < count; first += Sieve.BATCH) {
            int batch = Math.min(Sieve.BATCH, count - first);
            int strangers = sieve.sift(words, first * store.width(), batch, lot.firstTicket + room, receipts == null);
            if (!claimAll(lot, sieve, strangers, words)) {
                return false;
            } else if (receipts != null) {
                System.arraycopy(sieve.numbers, 0, receipts, at + first, batch);
            }
        }
        return true;
    }

    /** Numbers the new states, unless the store's budget does not allow them all; says whether it has. */
    public boolean close() {
        long number = store.size();
        for (int position = 0; position < lotCount; position++) {
            Lot lot = lots.get(position);
            lot.firstNumber = number;
            number += lot.tickets - lot.ousted.get();
        }
        if (number - store.size() > store.room()) {
            return false;
        }
        crew.run(lotCount, (worker, position) -> moveIn(lots.get(position)));
        store.rows().extendTo(number);
        return true;
    }

    /** Leaves the store as it was before the lots were opened. */
    public void cancel() {
        store.dropSieves();
        crew.run(lotCount, (worker, position) -> {
            Lot lot = lots.get(position);
            for (int ticket = 0; ticket < lot.tickets; ticket++) {
                index.array(lot.hashes[ticket])[lot.slots[ticket]] = 0;
            }
        });
    }

    /** The number of the first new state in a closed lot, or that one would have had. */
    public long firstNumber(int position) {
        return lots.get(position).firstNumber;
    }

    /** The number of a state in a closed lot. Any worker may ask. */
    public long numberOf(long receipt) {
        long number = receipt;
        while (number >= firstTicket) {
            Lot owner = ownerOf(number);
            number = Math.abs(owner.outcomes[(int) (number - owner.firstTicket)]);
        }
        return number;
    }

    private boolean claimAll(Lot lot, Sieve sieve, int strangers, long[] words) {
        for (int stranger = 0; stranger < strangers; stranger++) {
            if (lot.tickets == room) {
                return false;
            }
            int i = sieve.strangers[stranger];
            sieve.numbers[i] = claim(lot, sieve.hashes[i], sieve.steps[i], words, sieve.offsets[i]);
        }
        return true;
    }

    /** Returns the number or ticket of an earlier copy of the state, or else a new ticket. */
    private long claim(Lot lot, long hash, int steps, long[] words, int offset) {
        StateRows rows = store.rows();
        long[] array = index.array(hash);
        long own = lot.firstTicket + lot.tickets;
        int slot = HashIndex.slot(hash, steps, array);
        while (true) {
            long entry = HashIndex.read(array, slot);
            long rival = index.number(entry);
            if (entry != 0 && !(index.matches(entry, hash) && rows.holds(rival, words, offset))) {
                slot = HashIndex.next(slot);
            } else if (entry != 0 && rival < own) {
                return rival;
            } else {
                rows.write(own, words, offset);
                lot.outcomes[lot.tickets] = STANDS;
                if (HashIndex.replace(array, slot, entry, index.entry(hash, own))) {
                    lot.hashes[lot.tickets] = hash;
                    lot.slots[lot.tickets++] = slot;
                    if (entry != 0) {
                        oust(rival, own);
                    }
                    return own;
                }
            }
        }
    }

    private void oust(long ticket, long winner) {
        Lot owner = ownerOf(ticket);
        owner.outcomes[(int) (ticket - owner.firstTicket)] = -winner;
        owner.ousted.incrementAndGet();
    }

    private Lot ownerOf(long ticket) {
        return lots.get((int) (ticket - firstTicket) / room);
    }

    private void moveIn(Lot lot) {
        StateRows rows = store.rows();
        long number = lot.firstNumber;
        for (int ticket = 0; ticket < lot.tickets; ticket++) {
            if (lot.outcomes[ticket] == STANDS) {
                long hash = lot.hashes[ticket];
                rows.move(lot.firstTicket + ticket, number);
                index.array(hash)[lot.slots[ticket]] = index.entry(hash, number);
                lot.outcomes[ticket] = number++;
            }
        }
    }
}
