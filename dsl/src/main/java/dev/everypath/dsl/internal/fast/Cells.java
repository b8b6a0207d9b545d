package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.engine.internal.space.ModelFault;

/** A scalar field or an innermost array of a cursor's model object, and its place in the packed state. */
public abstract class Cells {
    /** In place of a successor's offset: the step is not kept, so its writes are only undone. */
    public static final int DISCARD = -1;

    private int[] positions = {};

    /** What each cell holds in the current state. */
    private long[] numbers = {};

    private long mask;
    private long min;
    private long span;

    /** The {@linkplain Scalars number} of the value that the model object has in a cell. */
    protected abstract long read(int index);

    protected abstract void write(int index, long number);

    final void place(int[] cellPositions, Interval range) {
        positions = cellPositions;
        numbers = new long[cellPositions.length];
        mask = Layout.maskFor(range);
        min = range.min();
        span = range.max() - range.min();
    }

    /**
     * Moves a step's writes out of the model object and into its successor, which starts as a copy of the current state.
     *
     * @param index the one cell that can have been written; any number that is not an index stands for all
     * @param at the successor's offset in {@code next}, or {@link #DISCARD}
     */
    public final void collect(int index, long[] next, int at) {
        if (index >= 0 && index < numbers.length) {
            collectCell(index, next, at);
        } else {
            collectAll(next, at);
        }
    }

    public final void collectAll(long[] next, int at) {
        for (int index = 0; index < positions.length; index++) {
            collectCell(index, next, at);
        }
    }

    /** Does what {@link #collect} does, for an index that is known to be valid. */
    public final void collectCell(int index, long[] next, int at) {
        long before = numbers[index];
        long after = read(index);
        if (after != before) {
            write(index, before);
            if (at != DISCARD) {
                if (!fits(after)) {
                    throw new ModelFault("a value left its range", null);
                }
                int position = positions[index];
                next[at + (position >>> 6)] += (after - before) << position;
            }
        }
    }

    protected final boolean fits(long number) {
        return Long.compareUnsigned(number - min, span) <= 0;
    }

    final int size() {
        return positions.length;
    }

    /** Sets a cell from the word that holds it, and returns the bits of that word which are the cell's. */
    final long load(int index, long word) {
        int position = positions[index];
        numbers[index] = ((word >>> position) & mask) + min;
        write(index, numbers[index]);
        return mask << position;
    }

    final void loadAll(long[] current) {
        for (int index = 0; index < positions.length; index++) {
            load(index, current[positions[index] >>> 6]);
        }
    }

    final int bits() {
        return Long.bitCount(mask);
    }

    final int position(int index) {
        return positions[index];
    }
}
