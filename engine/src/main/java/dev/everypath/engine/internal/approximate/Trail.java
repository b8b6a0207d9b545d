package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.store.Rows;
import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * How a breadth-first search came to each state, in about a byte: the parent, and which of its successors it was.
 * Parents come in order, so only the gap to the last one is kept. Both numbers are in Elias's gamma code.
 */
final class Trail {
    /** The parent of the initial states. */
    static final long ROOT = -1;

    private static final int STATES_BETWEEN_MARKS = 128;
    private static final int POSITION = 0;
    private static final int PARENT = 1;

    private final Rows bits;
    private final Rows marks;
    private long end;
    private long states;
    private long lastParent = ROOT;

    Trail(MemoryLedger ledger) {
        this.bits = new Rows(1, ledger);
        this.marks = new Rows(2, ledger);
    }

    /** Notes the way to the next state. */
    void add(long parent, int choice) {
        if (states % STATES_BETWEEN_MARKS == 0) {
            long mark = marks.append();
            marks.set(mark, POSITION, end);
            marks.set(mark, PARENT, lastParent);
        }
        write(parent - lastParent);
        write(choice);
        lastParent = parent;
        states++;
    }

    /** Which initial state, and then which successor of each state, leads to this one. */
    int[] choicesTo(long state) {
        IntStream.Builder backwards = IntStream.builder();
        Reader reader = new Reader();
        for (long current = state; current != ROOT; current = reader.parent) {
            reader.find(current);
            backwards.add(reader.choice);
        }
        int[] found = backwards.build().toArray();
        int[] choices = new int[found.length];
        Arrays.setAll(choices, i -> found[found.length - 1 - i]);
        return choices;
    }

    void release() {
        bits.release();
        marks.release();
    }

    /** As many zeros as the number plus one has bits after its first, then a one, then those bits. */
    private void write(long number) {
        long first = Long.highestOneBit(number + 1);
        int length = Long.numberOfTrailingZeros(first);
        append(first, length + 1);
        append((number + 1) ^ first, length);
    }

    private void append(long value, int length) {
        // One word more than is in use, so that no read or write has to ask whether there is a next.
        while (bits.size() < end / Long.SIZE + 2) {
            bits.set(bits.append(), 0, 0);
        }
        long word = end / Long.SIZE;
        bits.set(word, 0, bits.get(word, 0) | value << end);
        if (end % Long.SIZE + length > Long.SIZE) {
            bits.set(word + 1, 0, value >>> -end);
        }
        end += length;
    }

    private final class Reader {
        long parent;
        int choice;
        private long position;

        void find(long state) {
            long mark = state / STATES_BETWEEN_MARKS;
            position = marks.get(mark, POSITION);
            parent = marks.get(mark, PARENT);
            for (long each = mark * STATES_BETWEEN_MARKS; each <= state; each++) {
                parent += read();
                choice = (int) read();
            }
        }

        private long read() {
            int length = Long.numberOfTrailingZeros(ahead());
            position += length + 1;
            long rest = ahead() & ((1L << length) - 1);
            position += length;
            return (1L << length | rest) - 1;
        }

        private long ahead() {
            long word = position / Long.SIZE;
            return bits.get(word, 0) >>> position | bits.get(word + 1, 0) << 1 << ~position;
        }
    }
}
