package dev.everypath.dsl.internal.symmetry;

import dev.everypath.dsl.internal.fast.FastModel;
import dev.everypath.dsl.internal.fast.FlatStates;
import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Successors;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Holds each state that one cursor expands against renamed copies of it, on the fast path. They must have the renamed
 * successors, and equal properties. {@link Diagnosis} puts a difference into words.
 */
final class Trial {
    /** A state meets every trial renaming until so many copies have been made. */
    private static final long THOROUGH_COPIES = 20_000;

    /** It then meets the basic ones until so many have. After that only its properties do, and its steps one of all. */
    private static final long BASIC_COPIES = 100_000;

    private static final long FAILED = Long.MIN_VALUE;

    private final Cursor cursor;
    private final FlatStates flat;
    private final Renamer renamer;
    private final List<int[]> renamings;
    private final int basic;
    private final int atoms;
    private final long[] packed;
    private final long[] cells;
    private final long[] renamed;
    private final Successors successors;
    private long[] hashes = new long[64];
    private long copies;

    Trial(FastModel fast, FlatStates flat, Renamer renamer, IdSets sets, int atoms) {
        this.cursor = fast.newCursor();
        this.flat = flat;
        this.renamer = renamer;
        this.renamings = Renamings.trials(sets);
        this.basic = Renamings.basic(sets).size();
        this.atoms = atoms;
        this.packed = new long[fast.words()];
        this.cells = new long[flat.size()];
        this.renamed = new long[flat.size()];
        this.successors = new Successors(fast.words());
    }

    /** Whether a state passes, given its successors from this offset on, and the faults of its steps. */
    boolean passes(long[] state, Successors own, int from, int faults) {
        boolean isEnd = own.end() == from && faults == 0;
        load(state);
        long properties = properties(isEnd);
        int count = copies < THOROUGH_COPIES ? renamings.size() : copies < BASIC_COPIES ? basic : 1;
        if (copies >= BASIC_COPIES && !hasPropertiesOfCopies(state, properties, isEnd)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            int[] renaming = renamings.get(copies < BASIC_COPIES ? i : (int) (copies % renamings.size()));
            renamer.rename(state, renaming, renamed);
            load(renamed);
            if (properties(isEnd) != properties) {
                return false;
            }
            successors.truncate(0);
            cursor.successors(successors);
            if (successors.takeFaults() != faults || hash(successors, 0, null) != hash(own, from, renaming)) {
                return false;
            }
        }
        // Only now, so that a state which outgrew the encoding meets the same renamings again.
        copies += count;
        return true;
    }

    /** Whether a state passes that a bound keeps from being expanded. */
    boolean passesAtBound(long[] state) {
        load(state);
        return hasPropertiesOfCopies(state, properties(false), false);
    }

    private boolean hasPropertiesOfCopies(long[] state, long properties, boolean isEnd) {
        for (int i = 0; i < basic; i++) {
            renamer.rename(state, renamings.get(i), renamed);
            load(renamed);
            if (properties(isEnd) != properties) {
                return false;
            }
        }
        return true;
    }

    private void load(long[] state) {
        flat.write(state, packed, 0);
        cursor.load(packed, 0);
    }

    private long properties(boolean isEnd) {
        long hash = (cursor.isCut() ? 1L : 0L) + (isEnd && cursor.isValidEnd() ? 2 : 0);
        for (int atom = 0; atom < atoms; atom++) {
            try {
                hash = Hashes.mix(hash, cursor.evaluate(atom));
            } catch (ModelFault failure) {
                // The search no longer asks for a property that is decided, so it may fail here.
                hash = Hashes.mix(hash, FAILED);
                cursor.load(packed, 0);
            }
        }
        return hash;
    }

    /** A hash of the set of these states, each renamed if there is a renaming. */
    private long hash(Successors states, int from, int @Nullable [] renaming) {
        int count = (states.end() - from) / states.width();
        if (count > hashes.length) {
            hashes = new long[2 * count];
        }
        for (int i = 0; i < count; i++) {
            flat.read(states.words(), from + i * states.width(), cells);
            if (renaming != null) {
                renamer.rename(cells, renaming, renamed);
            }
            hashes[i] = Hashes.of(renaming == null ? cells : renamed);
        }
        Arrays.sort(hashes, 0, count);
        long sum = 0;
        for (int i = 0; i < count; i++) {
            sum += i > 0 && hashes[i] == hashes[i - 1] ? 0 : hashes[i];
        }
        return sum;
    }
}
