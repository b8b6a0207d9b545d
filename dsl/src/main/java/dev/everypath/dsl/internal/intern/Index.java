package dev.everypath.dsl.internal.intern;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReferenceArray;
import org.jspecify.annotations.Nullable;

/**
 * Entries by their hashes and by their codes. Codes count from 1, as 0 stands for null. Readers take no lock; a writer
 * holds that of its table.
 */
final class Index<E extends Index.Entry> {
    private static final int MAX_SIZE = 1 << 29;

    private volatile AtomicReferenceArray<@Nullable E> slots = new AtomicReferenceArray<>(32);
    private volatile Object[] byCode = new Object[16];
    private volatile int size;

    /** Something with a code. */
    abstract static class Entry {
        final int hash;
        final int code;

        Entry(int hash, int code) {
            this.hash = hash;
            this.code = code;
        }
    }

    /** Open addressing: an entry is at its hash, or after it with no gap between. The length is a power of two. */
    AtomicReferenceArray<@Nullable E> slots() {
        return slots;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // only add stores there
    E get(int code) {
        return (E) byCode[code];
    }

    /** Adds an entry whose code is one more than the size. Whoever can find it can also get it by its code. */
    void add(E entry) {
        if (entry.code == MAX_SIZE) {
            throw new OutOfMemoryError("one field has more distinct values than a table can hold");
        } else if (entry.code == byCode.length) {
            AtomicReferenceArray<@Nullable E> larger = new AtomicReferenceArray<>(4 * entry.code);
            for (int code = 1; code < entry.code; code++) {
                place(get(code), larger);
            }
            byCode = Arrays.copyOf(byCode, 2 * entry.code);
            slots = larger;
        }
        byCode[entry.code] = entry;
        size = entry.code;
        place(entry, slots);
    }

    private void place(E entry, AtomicReferenceArray<@Nullable E> table) {
        int mask = table.length() - 1;
        int slot = entry.hash & mask;
        while (table.getPlain(slot) != null) {
            slot = (slot + 1) & mask;
        }
        table.setRelease(slot, entry);
    }
}
