package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.plain.ModelState;
import dev.everypath.engine.internal.space.Outgrown;
import dev.everypath.engine.internal.space.PlainState;
import java.util.Arrays;

/**
 * Packed states with one {@code long} for each cell, variable by variable and row by row. A cell holds the number of a
 * primitive or an enum, or a code. The flat form is the same for every width of the packing.
 */
public final class FlatStates {
    private final FastModel fast;
    private final int[] starts;
    private final int[] positions;
    private final long[] masks;
    private final long[] minima;

    public FlatStates(FastModel fast) {
        this.fast = fast;
        Layout layout = fast.layout();
        starts = new int[fast.blueprint().variables().size() + 1];
        for (int variable = 1; variable < starts.length; variable++) {
            starts[variable] = starts[variable - 1] + layout.positions(variable - 1).length;
        }
        positions = new int[starts[starts.length - 1]];
        masks = new long[positions.length];
        minima = new long[positions.length];
        for (int variable = 0; variable < starts.length - 1; variable++) {
            int from = starts[variable];
            int to = starts[variable + 1];
            System.arraycopy(layout.positions(variable), 0, positions, from, to - from);
            Arrays.fill(masks, from, to, Layout.maskFor(layout.range(variable)));
            Arrays.fill(minima, from, to, layout.range(variable).min());
        }
    }

    /** The number of cells in a state. */
    public int size() {
        return positions.length;
    }

    /** The first cell of a variable; after the last variable, the {@link #size}. */
    public int start(int variable) {
        return starts[variable];
    }

    /** The codes of a variable that has a shape. */
    public Table table(int variable) {
        return fast.layout().table(variable);
    }

    public void read(long[] words, int offset, long[] cells) {
        for (int cell = 0; cell < cells.length; cell++) {
            int position = positions[cell];
            cells[cell] = ((words[offset + (position >>> 6)] >>> position) & masks[cell]) + minima[cell];
        }
    }

    /** Writes every word of a state whose numbers are in range. Throws {@link Outgrown} if a code has no room. */
    public void write(long[] cells, long[] words, int offset) {
        Arrays.fill(words, offset, offset + fast.words(), 0);
        for (int cell = 0; cell < cells.length; cell++) {
            long bits = cells[cell] - minima[cell];
            if ((bits & ~masks[cell]) != 0) {
                throw fast.outgrown();
            }
            words[offset + (positions[cell] >>> 6)] |= bits << positions[cell];
        }
    }

    public long[] cellsOf(ModelState state) {
        long[] words = new long[fast.words()];
        if (!fast.layout().pack(state.values(), words, 0)) {
            return wider().cellsOf(state);
        }
        long[] cells = new long[size()];
        read(words, 0, cells);
        return cells;
    }

    public PlainState stateOf(long[] cells) {
        long[] words = new long[fast.words()];
        try {
            write(cells, words, 0);
        } catch (Outgrown tooNarrow) {
            return wider().stateOf(cells);
        }
        return fast.decode(words, 0);
    }

    private FlatStates wider() {
        return new FlatStates((FastModel) fast.outgrown().wider());
    }
}
