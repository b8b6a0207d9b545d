package dev.everypath.dsl.internal.intern;

import dev.everypath.dsl.internal.shape.Composite;
import dev.everypath.dsl.internal.shape.Frozen;
import dev.everypath.dsl.internal.value.Immutables;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;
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
        int code = find(hash, codes, length);
        return code != 0 ? code : add(hash, codes, length);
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

    /** A code, or 0. */
    private int find(int hash, int[] codes, int length) {
        AtomicLongArray slots = index.slots();
        int mask = slots.length() - 1;
        for (int at = hash & mask; ; at = (at + 1) & mask) {
            long slot = slots.getAcquire(at);
            if (slot == 0
                    || (Index.hashIn(slot) == hash && row(Index.codeIn(slot)).hasParts(codes, length))) {
                return Index.codeIn(slot);
            }
        }
    }

    private synchronized int add(int hash, int[] codes, int length) {
        int code = find(hash, codes, length);
        if (code != 0) {
            return code;
        }
        boolean overfull = shape.isOverfull(length);
        for (int i = 0; i < length; i++) {
            overfull |= part(i).isOverfull(codes[i]);
        }
        return index.add(hash, new Row(Arrays.copyOf(codes, length), overfull));
    }
}
