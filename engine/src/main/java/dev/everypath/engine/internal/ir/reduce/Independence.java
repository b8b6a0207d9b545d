package dev.everypath.engine.internal.ir.reduce;

import java.util.BitSet;
import java.util.Map;

/** The condition on a state under which nothing that other processes can do has any bearing on one process's next move. */
public final class Independence {
    /** What the condition needs to know of a state, as seen from that process. */
    public interface Surroundings {
        boolean isYoungest();

        /** The messages in the channel with this id; 0 if there is no such channel. */
        int length(int channel);

        /** Its free slots; 0 if there is no such channel. */
        int room(int channel);

        /** Whether the condition {@link #isBrokenBy} any other live process. */
        boolean hasRival(Independence condition);
    }

    /** The words of the clashing bits that are not zero, and their positions. */
    private final long[] clashes;

    private final int[] positions;

    /** The channel of each send that the move can hold, with how many there can be; likewise for receives. */
    private final int[] sends;

    private final int[] receives;
    private final boolean exits;

    Independence(BitSet clashing, Map<Integer, Integer> sends, Map<Integer, Integer> receives, boolean exits) {
        long[] words = clashing.toLongArray();
        BitSet used = new BitSet();
        for (int word = 0; word < words.length; word++) {
            used.set(word, words[word] != 0);
        }
        this.positions = TypeCode.members(used);
        this.clashes = new long[positions.length];
        for (int i = 0; i < positions.length; i++) {
            clashes[i] = words[positions[i]];
        }
        this.sends = pairs(sends);
        this.receives = pairs(receives);
        this.exits = exits;
    }

    /** A send that finds no room, a receive that finds no message and an exit out of turn all depend on others. */
    public boolean holds(Surroundings state) {
        for (int i = 0; i < receives.length; i += 2) {
            if (state.length(receives[i]) < receives[i + 1]) {
                return false;
            }
        }
        for (int i = 0; i < sends.length; i += 2) {
            if (state.room(sends[i]) < sends[i + 1]) {
                return false;
            }
        }
        return (!exits || state.isYoungest()) && !state.hasRival(this);
    }

    /** Whether a process at this location, or one that it starts, may ever do something that clashes with the move. */
    public boolean isBrokenBy(Role other, int location) {
        long[] future = other.future(location);
        for (int i = 0; i < positions.length && positions[i] < future.length; i++) {
            if ((future[positions[i]] & clashes[i]) != 0) {
                return true;
            }
        }
        return false;
    }

    private static int[] pairs(Map<Integer, Integer> counts) {
        int[] pairs = new int[2 * counts.size()];
        int end = 0;
        for (Map.Entry<Integer, Integer> count : counts.entrySet()) {
            pairs[end++] = count.getKey();
            pairs[end++] = count.getValue();
        }
        return pairs;
    }
}
