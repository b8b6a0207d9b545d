package dev.everypath.engine.internal.temporal.cycles;

import dev.everypath.engine.internal.store.Rows;
import java.util.function.LongConsumer;

/** The nodes in the first column of some rows, from one row to the last. It is a view, and goes stale as they change. */
record Nodes(Rows rows, long from) {
    long size() {
        return rows.size() - from;
    }

    long get(long index) {
        return rows.get(from + index, 0);
    }

    void forEach(LongConsumer action) {
        for (long row = from; row < rows.size(); row++) {
            action.accept(rows.get(row, 0));
        }
    }
}
