package dev.everypath.dsl.internal.live;

import dev.everypath.dsl.internal.intern.Table;
import dev.everypath.dsl.internal.intern.ValueTable;
import dev.everypath.dsl.internal.shape.CollectionShape;
import dev.everypath.dsl.internal.shape.Freezer;
import dev.everypath.dsl.internal.shape.Place;
import dev.everypath.dsl.internal.shape.Shape;
import dev.everypath.dsl.internal.view.Elements;
import dev.everypath.engine.internal.space.ModelFault;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The slots that the present step may have changed, in one cursor. A view marks its slot when it is written to; for
 * other objects, generated code marks what the bytecode says the action can write.
 */
public final class Journal {
    private static final Place ANYWHERE = Place.of("");

    private final Object model;
    private final Predicate<Object> isHeldOutside;
    private final Map<ValueTable, Elements> elements = new HashMap<>();
    private final Set<Object> homes = Collections.newSetFromMap(new IdentityHashMap<>());
    private final List<Slot> all = new ArrayList<>();
    private final List<Slot> limited = new ArrayList<>();
    private Slot[] marked = {};
    private int count;
    private boolean change;
    private boolean flawed;
    private @Nullable Freezer strangers;

    public Journal(Object model, Predicate<Object> isHeldOutside) {
        this.model = model;
        this.isHeldOutside = isHeldOutside;
    }

    public boolean hasSlots() {
        return !all.isEmpty();
    }

    public boolean hasMarks() {
        return count != 0;
    }

    public void markAll() {
        all.forEach(Slot::mark);
    }

    /** Notes that the model started with this array, and with its rows. */
    public void addHome(Object array) {
        homes.add(array);
        if (array.getClass().getComponentType().isArray()) {
            Arrays.stream((Object[]) array).forEach(this::addHome);
        }
    }

    /**
     * Reads the marked slots, and says whether that settled them. It does not if an object has moved, may be held
     * twice or needs more bits: only a look at the whole model can then tell.
     */
    public boolean inspect() {
        boolean fits = true;
        for (int i = 0; i < count; i++) {
            fits &= marked[i].inspect();
        }
        if (strangers != null) {
            fits &= strangers.breach() == null;
            strangers = null;
        }
        return fits;
    }

    /** Throws if the step stored something that is no value, or out of its range. */
    public void requireNoFlaw() {
        if (flawed) {
            throw new ModelFault("a step stored what its place cannot hold", null);
        }
    }

    /** Moves what {@link #inspect} found out of the model object, and into a successor that starts as the current state. */
    public void collect(long[] next, int at) {
        for (int i = 0; i < count; i++) {
            marked[i].settle(next, at);
        }
        count = 0;
    }

    /** Puts the marked slots back as they are in the current state. */
    public void undo() {
        for (int i = 0; i < count; i++) {
            marked[i].undo();
        }
        count = 0;
        change = false;
        flawed = false;
        strangers = null;
    }

    /** Whether some collection in the current state is larger than its {@code @MaxSize}. */
    public boolean isOverfull() {
        for (int i = 0; i < limited.size(); i++) {
            if (limited.get(i).isOverfull()) {
                return true;
            }
        }
        return false;
    }

    Object model() {
        return model;
    }

    void watch(List<Slot> slots, Shape shape) {
        all.addAll(slots);
        marked = new Slot[all.size()];
        if (shape.all()
                .anyMatch(part ->
                        part instanceof CollectionShape each && each.maxSize().isPresent())) {
            limited.addAll(slots);
        }
    }

    void add(Slot slot) {
        marked[count++] = slot;
    }

    Elements elementsOf(ValueTable table) {
        return elements.computeIfAbsent(table, unused -> new Elements(table, this::noteFlaw));
    }

    void replaceHome(@Nullable Object old, Object home) {
        homes.remove(old);
        homes.add(home);
    }

    void noteChange() {
        change = true;
    }

    boolean takeChange() {
        boolean taken = change;
        change = false;
        return taken;
    }

    void noteFlaw() {
        flawed = true;
    }

    /** The code of something that a step has put in the place of a home, or in a new place. */
    int readStranger(Table table, @Nullable Object found) {
        noteChange();
        if (strangers == null) {
            strangers = new Freezer(object -> homes.contains(object) || isHeldOutside.test(object) ? "another" : null);
        }
        Object content = strangers.freeze(table.shape(), found, ANYWHERE);
        return strangers.breach() == null ? table.encode(content) : 0;
    }
}
