package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.ValueTable;
import dev.everypath.dsl.internal.shape.ValueShape;
import dev.everypath.dsl.internal.view.Elements;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Keeps a place that holds a value. */
final class ValueKeeper extends Keeper {
    private final ValueShape shape;
    private final boolean primitive;
    private final Elements elements;
    private final Journal journal;

    ValueKeeper(ValueTable table, Journal journal) {
        this.shape = table.shape();
        this.primitive = shape.type().raw().isPrimitive();
        this.elements = journal.elementsOf(table);
        this.journal = journal;
    }

    @Override
    int read(@Nullable Object found) {
        if (found == shown || (primitive && Objects.equals(found, shown))) {
            return code;
        }
        journal.noteChange();
        if (!shape.isInRange(found)) {
            journal.noteFlaw();
        }
        elements.admit(found);
        return elements.encode(found);
    }

    @Override
    void repair() {}

    @Override
    @Nullable
    Object fill(int wanted) {
        return elements.decode(wanted);
    }
}
