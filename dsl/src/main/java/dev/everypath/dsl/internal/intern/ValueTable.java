package dev.everypath.dsl.internal.intern;

import dev.everypath.dsl.internal.shape.ValueShape;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The values of one place, each in its canonical form. */
public final class ValueTable implements Table {
    /** What {@link #find} gives for a value that has no code. */
    public static final int ABSENT = -1;

    private final ValueShape shape;
    private final boolean flat;
    private final Index<Entry> index = new Index<>();

    private static final class Entry extends Index.Entry {
        final Object value;

        Entry(int hash, int code, Object value) {
            super(hash, code);
            this.value = value;
        }
    }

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
        return code == 0 ? null : index.get(code).value;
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
        AtomicReferenceArray<@Nullable Entry> slots = index.slots();
        int mask = slots.length() - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            Entry entry = slots.getAcquire(slot);
            if (entry == null) {
                return ABSENT;
            } else if (entry.hash == hash && entry.value.equals(value)) {
                return entry.code;
            }
        }
    }

    private synchronized int add(Object value) {
        int code = find(value);
        if (code == ABSENT) {
            code = index.size() + 1;
            index.add(new Entry(hash(value), code, value));
        }
        return code;
    }

    /** Records of different classes have equal hash codes if their components do. */
    private int hash(Object value) {
        return flat ? Immutables.mix(value.hashCode() + value.getClass().hashCode()) : Immutables.hash(value);
    }
}
