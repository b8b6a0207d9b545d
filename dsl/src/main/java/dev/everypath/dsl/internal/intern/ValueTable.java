package dev.everypath.dsl.internal.intern;

import dev.everypath.dsl.internal.shape.ValueShape;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLongArray;
import org.jspecify.annotations.Nullable;

/** The values of one place, each in its canonical form. */
public final class ValueTable implements Table {
    /** What {@link #find} gives for a value that has no code. */
    public static final int ABSENT = -1;

    private final ValueShape shape;
    private final boolean flat;
    private final Index<Object> index = new Index<>();

    ValueTable(ValueShape shape) {
        this.shape = shape;
        this.flat = shape.flat();
    }

    @Override
    public ValueShape shape() {
        return shape;
    }

    @Override
    public int size() {
        return index.size();
    }

    /** The value need not be canonical. */
    @Override
    public int encode(@Nullable Object value) {
        int code = find(value);
        return code != ABSENT ? code : add(Objects.requireNonNull(Immutables.canonical(value)));
    }

    @Override
    public @Nullable Object decode(int code) {
        return code == 0 ? null : index.get(code);
    }

    @Override
    public boolean isOverfull(int code) {
        return false;
    }

    /** The code of any object, or {@link #ABSENT}. */
    public int find(@Nullable Object value) {
        if (value == null) {
            return 0;
        }
        int hash = hash(value);
        AtomicLongArray slots = index.slots();
        int mask = slots.length() - 1;
        for (int at = hash & mask; ; at = (at + 1) & mask) {
            long slot = slots.getAcquire(at);
            if (slot == 0) {
                return ABSENT;
            } else if (Index.hashIn(slot) == hash
                    && index.get(Index.codeIn(slot)).equals(value)) {
                return Index.codeIn(slot);
            }
        }
    }

    private synchronized int add(Object value) {
        int code = find(value);
        return code != ABSENT ? code : index.add(hash(value), value);
    }

    /** Records of different classes have equal hash codes if their components do. */
    private int hash(Object value) {
        return flat ? Immutables.mix(value.hashCode() + value.getClass().hashCode()) : Immutables.hash(value);
    }
}
