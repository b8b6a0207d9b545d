package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.RowTable;
import dev.everypath.dsl.internal.shape.ArrayShape;
import dev.everypath.dsl.internal.shape.Composite;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Keeps a place that holds a component, an array, or a collection that no view can stand in for. It compares each part. */
final class ObjectKeeper extends Keeper {
    private final RowTable table;
    private final Composite shape;
    private final Journal journal;
    private final Runnable onWrite;
    private @Nullable Object home;
    private Keeper[] keepers = {};

    /** What the home holds in the current state. */
    private @Nullable Object[] parts = {};

    private @Nullable Object[] spare = {};
    private int[] codes = {};

    ObjectKeeper(RowTable table, Journal journal, Runnable onWrite) {
        this.table = table;
        this.shape = table.shape();
        this.journal = journal;
        this.onWrite = onWrite;
    }

    @Override
    int read(@Nullable Object found) {
        if (found != shown) {
            return journal.readStranger(table, found);
        } else if (found == null) {
            return 0;
        }
        @Nullable Object[] present = readHome(found);
        if (codes.length < present.length) {
            codes = new int[present.length];
        }
        boolean same = present.length == parts.length;
        for (int i = 0; i < present.length; i++) {
            codes[i] = i < parts.length ? keepers[i].read(present[i]) : journal.readStranger(table.part(i), present[i]);
            same = same && codes[i] == keepers[i].code;
        }
        if (same) {
            return code;
        }
        journal.noteChange();
        return table.encode(codes, present.length);
    }

    @Override
    void repair() {
        if (shown != null) {
            shape.fill(shown, parts, readHome(shown));
            for (int i = 0; i < parts.length; i++) {
                keepers[i].repair();
            }
        }
    }

    @Override
    Object fill(int wanted) {
        int[] row = table.row(wanted).parts();
        @Nullable Object[] old = parts;
        parts = spare.length == row.length ? spare : new Object[row.length];
        spare = old;
        addKeepers(row.length);
        for (int i = 0; i < row.length; i++) {
            parts[i] = keepers[i].show(row[i]);
        }
        if (home != null && (old.length == row.length || !(shape instanceof ArrayShape))) {
            shape.fill(home, parts, old);
            return home;
        }
        Object created = shape.create(row.length, journal.model());
        shape.fill(created, parts, null);
        journal.replaceHome(home, created);
        home = created;
        return created;
    }

    private @Nullable Object[] readHome(Object live) {
        spare = shape.read(live, spare);
        return spare;
    }

    private void addKeepers(int needed) {
        int known = keepers.length;
        if (known < needed) {
            keepers = Arrays.copyOf(keepers, needed);
            for (int i = known; i < needed; i++) {
                keepers[i] = Keeper.of(table.part(i), journal, onWrite);
            }
        }
    }
}
