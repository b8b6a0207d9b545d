package dev.everypath.dsl.internal.symmetry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Finds the one state of a class that stands for it, for one thread.
 *
 * <p>Ids are sorted by their {@link Signatures}. Tied ids that can be swapped without changing the state are twins, and
 * their order is immaterial. In any other tie, each group of twins is singled out in turn, and the signatures are refined
 * again. Nothing in this depends on the ids' names, so all states of a class lead to the same candidates. The least wins.
 */
final class Canonicalizer {
    private final Renamer renamer;
    private final Signatures signatures;
    private final int[] setOf;
    private final int[] twins;
    private final int[] swap;
    private final int[] renaming;
    private final int[] bestRenaming;
    private final long[] candidate;
    private final long[] best;
    private final List<Level> levels = new ArrayList<>();
    private boolean found;

    /** Signatures, and the ids in the order of their sets and then of those. */
    @SuppressWarnings("ArrayRecordComponent") // never compared or hashed
    private record Level(long[] signatures, int[] order) {}

    Canonicalizer(Renamer renamer, IdSets sets, int cells) {
        this.renamer = renamer;
        int ids = sets.size();
        signatures = new Signatures(ids);
        setOf = new int[ids];
        sets.all().forEach(set -> Arrays.fill(setOf, set.first(), set.end(), set.first()));
        twins = new int[ids];
        swap = Renamings.identity(ids);
        renaming = new int[ids];
        bestRenaming = new int[ids];
        candidate = new long[cells];
        best = new long[cells];
    }

    /** The state that stands for this one, in an array that the next call overwrites. */
    long[] canonical(long[] state) {
        signatures.clear();
        renamer.describe(state, signatures);
        Level top = level(0);
        signatures.start(top.signatures);
        refine(top);
        findTwins(state, top);
        found = false;
        search(state, 0);
        return best;
    }

    /** The renaming that gave the last canonical state. */
    int[] lastRenaming() {
        return bestRenaming.clone();
    }

    private void search(long[] state, int depth) {
        Level level = level(depth);
        int[] order = level.order;
        for (int from = 0, to; from < order.length; from = to) {
            to = endOfTie(level, from);
            for (int at = from + 1; at < to; at++) {
                if (twins[order[at]] != twins[order[from]]) {
                    breakTie(state, depth, from, to);
                    return;
                }
            }
        }
        consider(state, order);
    }

    private void breakTie(long[] state, int depth, int from, int to) {
        Level level = level(depth);
        Level next = level(depth + 1);
        for (int at = from; at < to; at++) {
            int chosen = level.order[at];
            if (twins[chosen] == chosen) {
                for (int id = 0; id < twins.length; id++) {
                    next.signatures[id] = Hashes.mix(level.signatures[id], twins[id] == chosen ? 1 : 0);
                }
                refine(next);
                search(state, depth + 1);
            }
        }
    }

    private void consider(long[] state, int[] order) {
        for (int position = 0; position < order.length; position++) {
            renaming[order[position]] = position;
        }
        renamer.rename(state, renaming, candidate);
        if (!found || Arrays.compare(candidate, best) < 0) {
            found = true;
            System.arraycopy(candidate, 0, best, 0, best.length);
            System.arraycopy(renaming, 0, bestRenaming, 0, renaming.length);
        }
    }

    /** Gives each id the first of its twins. Twins always have equal signatures, at every level. */
    private void findTwins(long[] state, Level level) {
        int[] order = level.order;
        for (int from = 0, to; from < order.length; from = to) {
            to = endOfTie(level, from);
            for (int at = from; at < to; at++) {
                int id = order[at];
                twins[id] = id;
                for (int earlier = from; earlier < at && twins[id] == id; earlier++) {
                    int other = order[earlier];
                    if (twins[other] == other && canSwap(state, id, other)) {
                        twins[id] = other;
                    }
                }
            }
        }
    }

    private boolean canSwap(long[] state, int first, int second) {
        swap[first] = second;
        swap[second] = first;
        try {
            return renamer.leavesUnchanged(state, swap);
        } finally {
            swap[first] = first;
            swap[second] = second;
        }
    }

    /** Sorts the ids, and refines their signatures for as long as that breaks ties. */
    private void refine(Level level) {
        int before = 0;
        int distinct = sort(level);
        while (distinct > before && distinct < twins.length && signatures.refine(level.signatures)) {
            before = distinct;
            distinct = sort(level);
        }
    }

    /** Returns the number of distinct places in the order. */
    private int sort(Level level) {
        int[] order = level.order;
        int distinct = 0;
        for (int id = 0; id < order.length; id++) {
            long signature = level.signatures[id];
            int at = id;
            for (; at > setOf[id] && level.signatures[order[at - 1]] > signature; at--) {
                order[at] = order[at - 1];
            }
            order[at] = id;
            distinct += at > setOf[id] && level.signatures[order[at - 1]] == signature ? 0 : 1;
        }
        return distinct;
    }

    private int endOfTie(Level level, int from) {
        int to = from + 1;
        while (to < setOf.length
                && setOf[to] == setOf[from]
                && level.signatures[level.order[to]] == level.signatures[level.order[from]]) {
            to++;
        }
        return to;
    }

    private Level level(int depth) {
        if (depth == levels.size()) {
            levels.add(new Level(new long[twins.length], new int[twins.length]));
        }
        return levels.get(depth);
    }
}
