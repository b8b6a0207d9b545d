package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.reduce.Independence;

/** A packed state, as one process's {@link Independence} sees it. One cursor uses it again and again. */
final class PackedSurroundings implements Independence.Surroundings {
    private final Field processCount;
    private final Directory directory;
    private final Seat[] seats;
    private long[] words = {};
    private int offset;
    private int pid;

    PackedSurroundings(Layout layout, Directory directory, Seat[] seats) {
        this.processCount = layout.processCount;
        this.directory = directory;
        this.seats = seats;
    }

    /** Whether the next move of a live process is independent in this state. */
    boolean isIndependent(Seat seat, long[] state, int at) {
        Independence condition = seat.role(state, at).condition(seat.location(state, at));
        if (condition == null) {
            return false;
        }
        // Storing a reference costs a card mark.
        if (words != state) {
            words = state;
        }
        offset = at;
        pid = seat.pid;
        return condition.holds(this);
    }

    @Override
    public boolean isYoungest() {
        return pid + 1 == processCount.get(words, offset, 0);
    }

    @Override
    public int length(int channel) {
        PackedChannel found = directory.findChannel(channel, words, offset);
        return found == null ? 0 : found.length(words, offset);
    }

    @Override
    public int room(int channel) {
        PackedChannel found = directory.findChannel(channel, words, offset);
        return found == null ? 0 : found.channel.capacity() - found.length(words, offset);
    }

    @Override
    public boolean hasRival(Independence condition) {
        for (Seat other : seats) {
            int location = other.location(words, offset);
            if (location >= 0 && other.pid != pid && condition.isBrokenBy(other.role(words, offset), location)) {
                return true;
            }
        }
        return false;
    }
}
