package dev.everypath.dsl.internal.view;

import dev.everypath.dsl.internal.intern.Row;
import dev.everypath.dsl.internal.intern.RowTable;
import java.util.Arrays;
import java.util.Objects;

/** The content of a view: an interned row, until a step writes to it, and from then on a copy. */
public final class Codes {
    private final Runnable onFirstWrite;
    private int[] copy = new int[16];
    private int[] codes = copy;
    private int length;
    private long smallCodes;
    private boolean written;
    private int version;

    public Codes(Runnable onFirstWrite) {
        this.onFirstWrite = onFirstWrite;
    }

    /** Drops whatever was written. */
    public void show(Row row) {
        codes = row.parts();
        length = codes.length;
        smallCodes = row.smallParts();
        written = false;
    }

    public boolean isWritten() {
        return written;
    }

    /** The code of the present content. */
    public int encodeIn(RowTable table) {
        return table.encode(codes, length);
    }

    int length() {
        return length;
    }

    /** Changes whenever the length does, so that an iterator can fail as the JDK's do. */
    int version() {
        return version;
    }

    int get(int index) {
        return codes[Objects.checkIndex(index, length)];
    }

    boolean contains(int code) {
        if (written || code >= Long.SIZE) {
            return indexOf(code, 1) >= 0;
        }
        return code >= 0 && ((smallCodes >>> code) & 1) != 0;
    }

    /** The first multiple of the stride at which this code is, or -1. */
    int indexOf(int code, int stride) {
        for (int i = 0; i < length; i += stride) {
            if (codes[i] == code) {
                return i;
            }
        }
        return -1;
    }

    /** The multiple of the stride at which this code belongs, among codes whose values are in the canonical order. */
    int indexFor(int code, int stride, Elements order) {
        int low = 0;
        int high = length / stride;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (order.isBefore(codes[middle * stride], code)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low * stride;
    }

    void set(int index, int code) {
        if (get(index) != code) {
            prepareToWrite();
            codes[index] = code;
        }
    }

    void insert(int index, int code) {
        Objects.checkIndex(index, length + 1);
        prepareToWrite();
        System.arraycopy(codes, index, codes, index + 1, length - index);
        codes[index] = code;
        length++;
        version++;
    }

    void remove(int from, int to) {
        Objects.checkFromToIndex(from, to, length);
        version++;
        if (from < to) {
            prepareToWrite();
            System.arraycopy(codes, to, codes, from, length - to);
            length -= to - from;
        }
    }

    /** Leaves the codes in an array of this view's own, with room for one more. */
    private void prepareToWrite() {
        if (copy.length <= length) {
            copy = Arrays.copyOf(codes, 2 * length);
        } else if (!written) {
            System.arraycopy(codes, 0, copy, 0, length);
        }
        codes = copy;
        if (!written) {
            written = true;
            onFirstWrite.run();
        }
    }
}
