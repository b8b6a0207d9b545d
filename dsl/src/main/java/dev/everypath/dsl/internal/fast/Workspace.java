package dev.everypath.dsl.internal.fast;

import dev.everypath.dsl.internal.live.Journal;
import dev.everypath.dsl.internal.live.Slot;
import dev.everypath.dsl.internal.live.Slots;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.Domain;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.Interval;
import java.lang.reflect.Array;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The model object of one new cursor, and the parts that generated code asks for as it builds that cursor. */
public final class Workspace {
    private final FastModel fast;
    private final Object model;
    private final @Nullable Object[] values;
    private final long[] current;
    private final List<Cells> cells = new ArrayList<>();
    private final Cells[] firstCells;
    private final Journal journal;
    private Constants constants;

    Workspace(FastModel fast) {
        this.fast = fast;
        this.constants = fast.freshConstants();
        this.model = fast.blueprint().instantiate(constants, fast.blueprint().constructedValues());
        this.values = fast.blueprint().variables().stream()
                .<@Nullable Object>map(variable -> Instances.get(variable.field(), model))
                .toArray();
        this.journal = new Journal(model, object -> constants.outsiderHolding(object) != null);
        Arrays.stream(values)
                .filter(value -> value != null && value.getClass().isArray())
                .forEach(journal::addHome);
        this.current = new long[fast.words()];
        this.firstCells = new Cells[values.length];
    }

    public Object model() {
        return model;
    }

    /** Ties the variable at this position to the cell that reads and writes its field. */
    public <C extends Cells> C scalar(int variable, C cell) {
        place(variable, cell, 0, 1);
        return cell;
    }

    /** Ties the variable at this position, an array with one dimension, to cells that the generated code supplies. */
    public <C extends Cells> C row(int variable, C row) {
        place(variable, row, 0, Array.getLength(values[variable]));
        return row;
    }

    /** The cells of a variable that is an array with one dimension, as the class in {@link Rows} for its type. */
    public Cells row(int variable) {
        return rows(variable).get(0);
    }

    /** The rows of a variable that is an array with several dimensions. */
    public Grid grid(int variable) {
        return new Grid((Object[]) Objects.requireNonNull(values[variable]), rows(variable));
    }

    /** The slots of a variable that has a shape. */
    public Slots slots(int variable) {
        Slots slots = new Slots(
                fast.blueprint().variables().get(variable), fast.layout().table(variable), journal);
        int first = 0;
        for (Slot slot : slots.all()) {
            place(variable, slot, first++, 1);
        }
        return slots;
    }

    /** The {@linkplain Scalars number} of the first value of a parameter that has the same values in every state. */
    public long first(String action, int parameter) {
        return fixed(action, parameter).min();
    }

    /** How many values such a parameter has. */
    public int count(String action, int parameter) {
        return (int) fixed(action, parameter).size();
    }

    /** The buffer for a {@code @From} parameter; if it names a constant, this is filled already. */
    public Choices choices(String action, int parameter) {
        Domain domain = fast.blueprint().domains(action).get(parameter);
        if (domain instanceof Domain.OfMethod source) {
            return new Choices(source.type());
        }
        Domain.OfField source = (Domain.OfField) domain;
        Choices choices = new Choices(source.type());
        if (!fast.blueprint().model().state().contains(source.field())) {
            choices.fill(Objects.requireNonNull(Instances.get(source.field(), model)));
        }
        return choices;
    }

    /** All calls of the action at this position. */
    public Calls calls(int action) {
        return new Calls(fast.actors(), fast.blueprint().model().actions().get(action));
    }

    Constants constants() {
        return constants;
    }

    /** Replaces constants that a step has changed, so that the search can still retrace the run to that step. */
    void renewConstants() {
        constants = fast.freshConstants();
        constants.copyTo(model);
    }

    Journal journal() {
        return journal;
    }

    FastModel fast() {
        return fast;
    }

    long[] current() {
        return current;
    }

    List<Cells> cells() {
        return cells;
    }

    Cells scalarCell(int variable) {
        return firstCells[variable];
    }

    /** The home of each variable that is an array, and null for the others. */
    @Nullable
    HomeArray[] homes() {
        @Nullable HomeArray[] homes = new HomeArray[values.length];
        for (int i = 0; i < homes.length; i++) {
            Object value = values[i];
            homes[i] = value != null && value.getClass().isArray() ? new HomeArray(value) : null;
        }
        return homes;
    }

    private Interval fixed(String action, int parameter) {
        return ((Domain.Fixed) fast.blueprint().domains(action).get(parameter)).numbers();
    }

    private List<Cells> rows(int variable) {
        List<Cells> rows = new ArrayList<>();
        int first = 0;
        for (Object array : Layout.rowsOf(Objects.requireNonNull(values[variable]))) {
            Cells row = Rows.of(array);
            place(variable, row, first, Array.getLength(array));
            first += row.size();
            rows.add(row);
        }
        return rows;
    }

    private void place(int variable, Cells row, int first, int length) {
        int[] positions = Arrays.copyOfRange(fast.layout().positions(variable), first, first + length);
        row.place(positions, fast.layout().range(variable));
        cells.add(row);
        if (first == 0) {
            firstCells[variable] = row;
        }
    }
}
