package dev.everypath.dsl.internal.fast;

import java.util.Arrays;
import java.util.List;

/** Keeps a model object's cells equal to a packed state, setting only those that differ from the state before. */
final class Mirror {
    private final long[] current;
    private final Cells[] all;
    private final Cells[] ownerOfBit;
    private final int[] indexOfBit;

    Mirror(long[] current, List<Cells> cells) {
        this.current = current;
        this.all = cells.toArray(new Cells[0]);
        this.ownerOfBit = new Cells[current.length * Long.SIZE];
        this.indexOfBit = new int[ownerOfBit.length];
        for (Cells row : all) {
            for (int index = 0; index < row.size(); index++) {
                int position = row.position(index);
                Arrays.fill(ownerOfBit, position, position + row.bits(), row);
                Arrays.fill(indexOfBit, position, position + row.bits(), index);
            }
        }
        reload();
    }

    void load(long[] words, int offset) {
        for (int i = 0; i < current.length; i++) {
            long word = words[offset + i];
            long differing = word ^ current[i];
            current[i] = word;
            while (differing != 0) {
                int bit = i * Long.SIZE + Long.numberOfTrailingZeros(differing);
                differing &= ~ownerOfBit[bit].load(indexOfBit[bit], word);
            }
        }
    }

    /** Sets every cell, whatever the object holds. */
    void reload() {
        for (Cells row : all) {
            row.loadAll(current);
        }
    }

    /** Collects every cell; see {@link Cells#collect}. */
    void collect(long[] next, int at) {
        for (Cells row : all) {
            row.collectAll(next, at);
        }
    }
}
