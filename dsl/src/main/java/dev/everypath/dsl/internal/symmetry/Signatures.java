package dev.everypath.dsl.internal.symmetry;

import java.util.Arrays;

/**
 * Gives each id a hash of the part that it plays in a state. A renaming takes the hash along with the id. Ids that play
 * different parts may have equal hashes, which only costs time.
 */
final class Signatures {
    private final long[] alone;
    private final long[] sums;

    /** The occurrences of several ids together: for each its role, its number of ids, and those. */
    private long[] links = new long[64];

    private int end;

    Signatures(int ids) {
        alone = new long[ids];
        sums = new long[ids];
    }

    void clear() {
        Arrays.fill(alone, 0);
        end = 0;
    }

    /** Notes that the ids of both arrays occur together, in this order and this role. */
    void note(long role, int[] first, int[] second) {
        int count = first.length + second.length;
        if (count == 1) {
            alone[first.length == 1 ? first[0] : second[0]] += Hashes.mix(role, 0);
        } else if (count > 1) {
            if (end + count + 2 > links.length) {
                links = Arrays.copyOf(links, 2 * (end + count + 2));
            }
            links[end++] = role;
            links[end++] = count;
            for (int id : first) {
                links[end++] = id;
            }
            for (int id : second) {
                links[end++] = id;
            }
        }
    }

    /** The signatures that take no account of other ids. */
    void start(long[] signatures) {
        System.arraycopy(alone, 0, signatures, 0, alone.length);
    }

    /** Mixes into each signature those of the ids that it occurs with. Returns false if no id occurs with another. */
    boolean refine(long[] signatures) {
        if (end == 0) {
            return false;
        }
        Arrays.fill(sums, 0);
        for (int link = 0; link < end; link += 2 + (int) links[link + 1]) {
            int from = link + 2;
            int to = from + (int) links[link + 1];
            long hash = links[link];
            for (int at = from; at < to; at++) {
                hash = Hashes.mix(hash, signatures[(int) links[at]] + (links[at] == links[from] ? 1 : 0));
            }
            for (int at = from; at < to; at++) {
                sums[(int) links[at]] += Hashes.mix(hash, at - from);
            }
        }
        for (int id = 0; id < sums.length; id++) {
            signatures[id] = Hashes.mix(signatures[id], sums[id]);
        }
        return true;
    }
}
