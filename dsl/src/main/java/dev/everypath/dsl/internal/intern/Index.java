package dev.everypath.dsl.internal.intern;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Entries by their codes, and codes by their hashes. Codes count from 1, as 0 stands for null. Readers take no lock; a
 * writer holds that of its table.
 */
final class Index<E> {
    private static final int MAX_SIZE = 1 << 29;

    private volatile AtomicLongArray slots = new AtomicLongArray(32);
    private volatile Object[] byCode = new Object[16];
    private volatile int size;

    /**
     * Open addressing: an entry is at its hash, or after it with no zero between. The length is a power of two. A slot
     * has the hash beside the code, so that neither a wrong candidate nor growing costs a look at an entry.
     */
    AtomicLongArray slots() {
        return slots;
    }

    static int hashIn(long slot) {
        return (int) (slot >>> Integer.SIZE);
    }

    static int codeIn(long slot) {
        return (int) slot;
    }

    int size() {
        return size;
    }

    @SuppressWarnings("unchecked") // only add stores there
    E get(int code) {
        return (E) byCode[code];
    }

    /** Adds an entry and returns its code. Whoever can find the code can also get the entry. */
    int add(int hash, E entry) {
        int code = size + 1;
        if (code == MAX_SIZE) {
            throw new OutOfMemoryError("one field has more distinct values than a table can hold");
        } else if (code == byCode.length) {
            grow();
        }
        byCode[code] = entry;
        size = code;
        place((long) hash << Integer.SIZE | code, slots);
        return code;
    }

    private void grow() {
        AtomicLongArray old = slots;
        AtomicLongArray larger = new AtomicLongArray(2 * old.length());
        for (int i = 0; i < old.length(); i++) {
            if (old.getPlain(i) != 0) {
                place(old.getPlain(i), larger);
            }
        }
        byCode = Arrays.copyOf(byCode, 2 * byCode.length);
        slots = larger;
    }

    private static void place(long slot, AtomicLongArray table) {
        int mask = table.length() - 1;
        int at = hashIn(slot) & mask;
        while (table.getPlain(at) != 0) {
            at = (at + 1) & mask;
        }
        table.setRelease(at, slot);
    }
}
