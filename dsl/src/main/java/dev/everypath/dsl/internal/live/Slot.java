package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.fast.Cells;
import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.structure.Instances;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** A field of the model, or a cell of one of its arrays, that a packed state knows by a code. */
public final class Slot extends Cells {
    private final Object owner;
    private final @Nullable Field field;
    private final int index;
    private final Table table;
    private final Journal journal;
    private final Keeper keeper;
    private boolean marked;
    private boolean changed;
    private int found;

    /** The owner is the model with a field, or else an array with an index. */
    Slot(Object owner, @Nullable Field field, int index, Table table, Journal journal) {
        this.owner = owner;
        this.field = field;
        this.index = index;
        this.table = table;
        this.journal = journal;
        this.keeper = Keeper.of(table, journal, this::mark);
        set(null);
    }

    /** Notes that the step may have changed what this holds. */
    public void mark() {
        if (!marked) {
            marked = true;
            journal.add(this);
        }
    }

    @Override
    protected long read(int unused) {
        return found;
    }

    @Override
    protected void write(int unused, long number) {
        found = (int) number;
        Object before = keeper.shown;
        if (keeper.show(found) != before) {
            set(keeper.shown);
        }
    }

    /** Works out the code of what the step has left here, and says whether a packed state has room for it. */
    boolean inspect() {
        found = keeper.read(get());
        changed = journal.takeChange();
        return fits(found);
    }

    /** Moves what {@link #inspect} found into a successor. */
    void settle(long[] next, int at) {
        marked = false;
        if (changed) {
            collectCell(0, next, at);
            undo();
        }
    }

    void undo() {
        marked = false;
        found = keeper.code;
        keeper.repair();
        if (get() != keeper.shown) {
            set(keeper.shown);
        }
    }

    boolean isOverfull() {
        return table.isOverfull(keeper.code);
    }

    private @Nullable Object get() {
        return field != null ? Instances.get(field, owner) : ((Object[]) owner)[index];
    }

    private void set(@Nullable Object value) {
        if (field != null) {
            Instances.set(field, owner, value);
        } else {
            ((@Nullable Object[]) owner)[index] = value;
        }
    }
}
