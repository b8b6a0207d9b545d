package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Interval;
import dev.everypath.dsl.internal.structure.Scalars;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.engine.internal.space.Rejection;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where each cell of each variable lies in a packed state. A cell never straddles two words. It holds the number of a
 * primitive or an enum, or else a code from the variable's table, in as few bits as the codes so far have needed.
 */
final class Layout {
    private static final int MAX_BITS = 1 << 26;
    private static final Interval FIRST_CODES = new Interval(0, 63);

    private final List<Variable> variables;
    private final @Nullable Table[] tables;
    private final Interval[] ranges;
    private final int[][] positions;
    private int end;

    private Layout(List<Variable> variables, @Nullable Table[] tables, Interval[] ranges) {
        this.variables = variables;
        this.tables = tables;
        this.ranges = ranges;
        this.positions = new int[variables.size()][];
        for (int i = 0; i < positions.length; i++) {
            int bits = bitsFor(ranges[i]);
            positions[i] = new int[cellsIn(variables.get(i).constructed())];
            for (int cell = 0; cell < positions[i].length; cell++) {
                positions[i][cell] = allot(bits);
            }
        }
    }

    /** The narrowest layout, with new tables. */
    static Layout first(List<Variable> variables) {
        @Nullable Table[] tables = new Table[variables.size()];
        Interval[] ranges = new Interval[tables.length];
        for (int i = 0; i < tables.length; i++) {
            Shape shape = variables.get(i).shape();
            tables[i] = shape == null ? null : Table.of(shape);
            ranges[i] = shape == null ? variables.get(i).range() : FIRST_CODES;
        }
        return new Layout(variables, tables, ranges);
    }

    /** One with the same tables, and room for each to double. No cell narrows, as another worker may be filling it. */
    Layout wider() {
        Interval[] widened = ranges.clone();
        for (int i = 0; i < tables.length; i++) {
            Table table = tables[i];
            if (table != null) {
                widened[i] = new Interval(0, Math.max(ranges[i].max(), 4L * Integer.highestOneBit(table.size()) - 1));
            }
        }
        return new Layout(variables, tables, widened);
    }

    /** Writes a state of a narrower layout in this one. */
    void repack(Layout narrower, long[] from, int fromOffset, long[] to, int toOffset) {
        Arrays.fill(to, toOffset, toOffset + words(), 0);
        for (int i = 0; i < positions.length; i++) {
            long mask = maskFor(narrower.ranges[i]);
            for (int cell = 0; cell < positions[i].length; cell++) {
                int old = narrower.positions[i][cell];
                int position = positions[i][cell];
                to[toOffset + position / Long.SIZE] |=
                        ((from[fromOffset + old / Long.SIZE] >>> old) & mask) << position;
            }
        }
    }

    Interval range(int variable) {
        return ranges[variable];
    }

    Table table(int variable) {
        return Objects.requireNonNull(tables[variable]);
    }

    static int bitsFor(Interval range) {
        return Math.max(1, Long.SIZE - Long.numberOfLeadingZeros(range.max() - range.min()));
    }

    static long maskFor(Interval range) {
        return -1L >>> (Long.SIZE - bitsFor(range));
    }

    int words() {
        return Math.max(1, (end + Long.SIZE - 1) / Long.SIZE);
    }

    /** The position of the lowest bit of each of a variable's cells, row by row; for reading only. */
    int[] positions(int variable) {
        return positions[variable];
    }

    /** Writes every word of the state with these values, which break no rule. Returns whether each code had room. */
    boolean pack(@Nullable Object[] values, long[] words, int offset) {
        Arrays.fill(words, offset, offset + words(), 0);
        for (int i = 0; i < values.length; i++) {
            Table table = tables[i];
            int cell = 0;
            for (Object row : rowsOf(values[i], variables.get(i))) {
                for (int index = 0; index < Array.getLength(row); index++) {
                    int position = positions[i][cell++];
                    long number = table == null ? Scalars.numberAt(row, index) : table.encode(((Object[]) row)[index]);
                    if (!ranges[i].contains(number)) {
                        return false;
                    }
                    words[offset + position / Long.SIZE] |= (number - ranges[i].min()) << position;
                }
            }
        }
        return true;
    }

    @Nullable
    Object[] unpack(long[] words, int offset) {
        @Nullable Object[] values = new Object[variables.size()];
        for (int i = 0; i < values.length; i++) {
            Variable variable = variables.get(i);
            Interval range = ranges[i];
            Table table = tables[i];
            Object value = Instances.deepCopy(variable.constructed());
            List<Object> rows = rowsOf(value, variable);
            int cell = 0;
            for (Object row : rows) {
                for (int index = 0; index < Array.getLength(row); index++) {
                    int position = positions[i][cell++];
                    long code = (words[offset + position / Long.SIZE] >>> position) & maskFor(range);
                    Array.set(
                            row,
                            index,
                            table == null
                                    ? Scalars.value(variable.cellType(), code + range.min())
                                    : table.decode((int) code));
                }
            }
            values[i] = variable.field().getType().isArray() ? value : Array.get(rows.get(0), 0);
        }
        return values;
    }

    /** The innermost arrays of an array, in order. */
    static List<Object> rowsOf(Object array) {
        if (!array.getClass().getComponentType().isArray()) {
            return List.of(array);
        }
        List<Object> rows = new ArrayList<>();
        for (Object row : (Object[]) array) {
            rows.addAll(rowsOf(row));
        }
        return rows;
    }

    /** A value that is no array counts as one row of one cell. */
    private static List<Object> rowsOf(@Nullable Object value, Variable variable) {
        return variable.field().getType().isArray()
                ? rowsOf(Objects.requireNonNull(value))
                : Collections.singletonList(new Object[] {value});
    }

    private static int cellsIn(@Nullable Object value) {
        int cells = 0;
        if (value == null || !value.getClass().isArray()) {
            return 1;
        }
        for (Object row : rowsOf(value)) {
            cells += Array.getLength(row);
        }
        return cells;
    }

    private int allot(int bits) {
        int free = Long.SIZE - end % Long.SIZE;
        int position = bits <= free ? end : end + free;
        end = position + bits;
        if (end > MAX_BITS) {
            throw new Rejection(
                    "semantic",
                    null,
                    "One state of this model takes more than " + (MAX_BITS >> 23) + " MB, which is the limit");
        }
        return position;
    }
}
