package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.RowTable;
import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.intern.ValueTable;
import org.jspecify.annotations.Nullable;

/**
 * Looks after one place in a cursor's model object. It has one object, its home, which it refills for each state, so
 * that moving between states copies only what differs.
 */
abstract class Keeper {
    /** What the place holds in the current state, and the code of that. */
    @Nullable
    Object shown;

    int code;

    /** {@code onWrite} hears when a view in this place, however deep, is written to. */
    static Keeper of(Table table, Journal journal, Runnable onWrite) {
        if (table instanceof ValueTable values) {
            return new ValueKeeper(values, journal);
        }
        RowTable rows = (RowTable) table;
        return rows.shape().reportsChanges()
                ? new ViewKeeper(rows, journal, onWrite)
                : new ObjectKeeper(rows, journal, onWrite);
    }

    /** Moves on to another content, and returns what the place must now hold. The home must be as it was last left. */
    final @Nullable Object show(int wanted) {
        if (wanted != code) {
            shown = wanted == 0 ? null : fill(wanted);
            code = wanted;
        }
        return shown;
    }

    /** The code of what a step has left in the place. Tells the journal if anything is not as it was shown. */
    abstract int read(@Nullable Object found);

    /** Undoes whatever a step did to the home. */
    abstract void repair();

    abstract @Nullable Object fill(int wanted);
}
