package dev.everypath.dsl.internal.intern;

import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/** The contents that the mutable object at one place has had. */
public final class RowTable implements Table {
    private final Composite shape;
    private final Table[] parts;
    private final Index<Row> index = new Index<>();

    RowTable(Composite shape) {
        this.shape = shape;
        this.parts = shape.parts().stream().map(Table::of).toArray(Table[]::new);
    }

    @Override
    public Composite shape() {
        return shape;
    }

    @Override
    public int size() {
        return index.size();
    }

    /** The table of the part at this index. */
    public Table part(int position) {
        return parts[position % parts.length];
    }

    public Row row(int code) {
        return index.get(code);
    }

    @Override
    public int encode(@Nullable Object content) {
        if (!(content instanceof Frozen frozen)) {
            return 0;
        }
        int[] codes = new int[frozen.length()];
        for (int i = 0; i < codes.length; i++) {
            codes[i] = part(i).encode(frozen.part(i));
        }
        return encode(codes, codes.length);
    }

    /** The code of the content whose parts have the first so many of these codes. */
    public int encode(int[] codes, int length) {
        int hash = length;
        for (int i = 0; i < length; i++) {
            hash = hash * 0x2C1B3C6D + codes[i];
        }
        hash = Immutables.mix(Immutables.mix(hash));
        Row row = find(hash, codes, length);
        return (row != null ? row : add(hash, codes, length)).code;
    }

    @Override
    public @Nullable Object decode(int code) {
        if (code == 0) {
            return null;
        }
        int[] codes = row(code).parts();
        @Nullable Object[] contents = new Object[codes.length];
        for (int i = 0; i < codes.length; i++) {
            contents[i] = part(i).decode(codes[i]);
        }
        return new Frozen(shape, contents);
    }

    @Override
    public boolean isOverfull(int code) {
        return code != 0 && row(code).isOverfull();
    }

    private @Nullable Row find(int hash, int[] codes, int length) {
        AtomicReferenceArray<@Nullable Row> slots = index.slots();
        int mask = slots.length() - 1;
        for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
            Row row = slots.getAcquire(slot);
            if (row == null
                    || (row.hash == hash && Arrays.equals(row.parts(), 0, row.parts().length, codes, 0, length))) {
                return row;
            }
        }
    }

    private synchronized Row add(int hash, int[] codes, int length) {
        Row row = find(hash, codes, length);
        if (row == null) {
            boolean overfull = shape.isOverfull(length);
            for (int i = 0; i < length; i++) {
                overfull |= part(i).isOverfull(codes[i]);
            }
            row = new Row(hash, index.size() + 1, Arrays.copyOf(codes, length), overfull);
            index.add(row);
        }
        return row;
    }
}
