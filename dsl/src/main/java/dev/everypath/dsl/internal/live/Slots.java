package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The slots of one variable: one, or one for each innermost cell of an array. */
public final class Slots {
    private final Slot[] slots;

    /** Where the slots under each index of the first dimension begin, and where the last end. */
    private final int[] starts;

    public Slots(Variable variable, Table table, Journal journal) {
        List<Slot> all = new ArrayList<>();
        if (variable.field().getType().isArray()) {
            Object[] array = (Object[]) Objects.requireNonNull(Instances.get(variable.field(), journal.model()));
            starts = new int[array.length + 1];
            for (int i = 0; i < array.length; i++) {
                addSlots(array, i, table, journal, all);
                starts[i + 1] = all.size();
            }
        } else {
            starts = new int[1];
            all.add(new Slot(journal.model(), variable.field(), 0, table, journal));
        }
        slots = all.toArray(new Slot[0]);
        journal.watch(all, table.shape());
    }

    public List<Slot> all() {
        return List.of(slots);
    }

    /** Notes that a step may have written under this index of the first dimension; any other number stands for all. */
    public void mark(int outer) {
        boolean one = outer >= 0 && outer < starts.length - 1;
        int end = one ? starts[outer + 1] : slots.length;
        for (int i = one ? starts[outer] : 0; i < end; i++) {
            slots[i].mark();
        }
    }

    private static void addSlots(Object[] array, int index, Table table, Journal journal, List<Slot> all) {
        if (!array.getClass().getComponentType().isArray()) {
            all.add(new Slot(array, null, index, table, journal));
            return;
        }
        Object[] row = (Object[]) array[index];
        for (int i = 0; i < row.length; i++) {
            addSlots(row, i, table, journal, all);
        }
    }
}
