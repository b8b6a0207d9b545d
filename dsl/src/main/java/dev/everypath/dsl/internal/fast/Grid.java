package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.bytecode.Written;
import dev.everypath.dsl.internal.structure.Scalars;
import java.util.List;

/** The rows of an array with several dimensions. */
public final class Grid {
    private final Cells[] rows;
    private final int[] firstRows;
    private final boolean twoDimensions;

    Grid(Object[] array, List<Cells> rows) {
        this.rows = rows.toArray(new Cells[0]);
        this.twoDimensions = Scalars.dimensions(array.getClass()) == 2;
        this.firstRows = new int[array.length + 1];
        for (int i = 0; i < array.length; i++) {
            firstRows[i + 1] = firstRows[i] + Layout.rowsOf(array[i]).size();
        }
    }

    /** As {@link Cells#collect}, with an index for each of the first two dimensions. */
    public void collect(int outer, int inner, long[] next, int at) {
        boolean one = outer >= 0 && outer < firstRows.length - 1;
        int end = one ? firstRows[outer + 1] : rows.length;
        for (int row = one ? firstRows[outer] : 0; row < end; row++) {
            rows[row].collect(twoDimensions ? inner : Written.EVERY, next, at);
        }
    }
}
