package dev.everypath.dsl.internal.fast;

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

/** Where each cell of each variable lies in a packed state. A cell never straddles two words. */
final class Layout {
    private static final int MAX_BITS = 1 << 26;

    private final List<Variable> variables;
    private final int[][] positions;
    private int end;

    Layout(List<Variable> variables) {
        this.variables = variables;
        this.positions = new int[variables.size()][];
        for (int i = 0; i < positions.length; i++) {
            Variable variable = variables.get(i);
            int bits = bitsFor(variable.range());
            positions[i] = new int[cellsIn(variable.constructed())];
            for (int cell = 0; cell < positions[i].length; cell++) {
                positions[i][cell] = allot(bits);
            }
        }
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

    /** Writes every word of the state with these values, which are within their ranges. */
    void pack(@Nullable Object[] values, long[] words, int offset) {
        Arrays.fill(words, offset, offset + words(), 0);
        for (int i = 0; i < values.length; i++) {
            long min = variables.get(i).range().min();
            int cell = 0;
            for (Object row : rowsOf(values[i], variables.get(i))) {
                for (int index = 0; index < Array.getLength(row); index++) {
                    int position = positions[i][cell++];
                    words[offset + position / Long.SIZE] |= (Scalars.numberAt(row, index) - min) << position;
                }
            }
        }
    }

    @Nullable
    Object[] unpack(long[] words, int offset) {
        @Nullable Object[] values = new Object[variables.size()];
        for (int i = 0; i < values.length; i++) {
            Variable variable = variables.get(i);
            Interval range = variable.range();
            Object value = Instances.deepCopy(variable.constructed());
            List<Object> rows = rowsOf(value, variable);
            int cell = 0;
            for (Object row : rows) {
                for (int index = 0; index < Array.getLength(row); index++) {
                    int position = positions[i][cell++];
                    long code = (words[offset + position / Long.SIZE] >>> position) & maskFor(range);
                    Array.set(row, index, Scalars.value(variable.cellType(), code + range.min()));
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
