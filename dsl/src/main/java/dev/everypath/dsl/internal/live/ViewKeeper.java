package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.RowTable;
import dev.everypath.dsl.internal.intern.ValueTable;
import dev.everypath.dsl.internal.shape.CollectionShape;
import dev.everypath.dsl.internal.view.Codes;
import dev.everypath.dsl.internal.view.Elements;
import dev.everypath.dsl.internal.view.Views;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Keeps a place that holds a collection of values. Its home is a view, so any content is shown in constant time. */
final class ViewKeeper extends Keeper {
    private final RowTable table;
    private final Journal journal;
    private final Codes codes;
    private final Object home;

    ViewKeeper(RowTable table, Journal journal, Runnable onWrite) {
        CollectionShape shape = (CollectionShape) table.shape();
        List<Elements> elements = IntStream.range(0, shape.parts().size())
                .mapToObj(part -> journal.elementsOf((ValueTable) table.part(part)))
                .toList();
        this.table = table;
        this.journal = journal;
        this.codes = new Codes(onWrite);
        this.home = Views.of(shape.kind(), codes, elements);
        journal.replaceHome(null, home);
    }

    @Override
    int read(@Nullable Object found) {
        if (found != shown) {
            return journal.readStranger(table, found);
        } else if (!codes.isWritten()) {
            return code;
        }
        journal.noteChange();
        return codes.encodeIn(table);
    }

    @Override
    void repair() {
        if (codes.isWritten()) {
            codes.show(table.row(code));
        }
    }

    @Override
    Object fill(int wanted) {
        codes.show(table.row(wanted));
        return home;
    }
}
