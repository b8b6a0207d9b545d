package dev.everypath.frontends.internal.explicit;

import java.util.Arrays;

/** Groups a table's entries by their first column, in linear time. Each row is sorted, and holds no entry twice. */
final class Rows {
    private final int[] starts;
    private final int[] order;

    Rows(int rowCount, IntList... columns) {
        int[] sorted = new int[columns[0].size()];
        Arrays.setAll(sorted, entry -> entry);
        for (int column = columns.length - 1; column >= 0; column--) {
            sorted = sortedBy(columns[column], sorted);
        }
        starts = new int[rowCount + 1];
        int kept = 0;
        for (int entry : sorted) {
            if (kept == 0 || differ(columns, entry, sorted[kept - 1])) {
                sorted[kept++] = entry;
                starts[columns[0].get(entry) + 1]++;
            }
        }
        accumulate(starts);
        order = sorted;
    }

    /** Where each row starts in an {@link #arranged} column, and then where the last one ends. */
    int[] starts() {
        return starts;
    }

    /** A column's values, row after row. */
    int[] arranged(IntList column) {
        int[] values = new int[starts[starts.length - 1]];
        Arrays.setAll(values, position -> column.get(order[position]));
        return values;
    }

    private static boolean differ(IntList[] columns, int entry, int other) {
        for (IntList column : columns) {
            if (column.get(entry) != column.get(other)) {
                return true;
            }
        }
        return false;
    }

    /** A stable counting sort. */
    private static int[] sortedBy(IntList keys, int[] entries) {
        int largest = 0;
        for (int entry : entries) {
            largest = Math.max(largest, keys.get(entry));
        }
        if (largest == 0) {
            return entries;
        }
        int[] next = new int[largest + 2];
        for (int entry : entries) {
            next[keys.get(entry) + 1]++;
        }
        accumulate(next);
        int[] sorted = new int[entries.length];
        for (int entry : entries) {
            sorted[next[keys.get(entry)]++] = entry;
        }
        return sorted;
    }

    private static void accumulate(int[] counts) {
        for (int i = 1; i < counts.length; i++) {
            counts[i] += counts[i - 1];
        }
    }
}
