package dev.everypath.engine.internal.store;

import java.util.Arrays;

/**
 * Collapse compression of one page of rows: each column gets a table of its distinct words, and a row becomes their
 * positions there, in as few bits as tell them apart. States that were found together differ little, so tables for one
 * page are tiny, and workers need not share them.
 *
 * <p>A collapsed page has a header, a word for each column, the tables, and then the rows.
 */
final class CollapsedPage {
    private static final int FIRST_COLUMN = 1;

    private final int width;
    private final int rows;
    private final int hashShift;

    /** Open addressing; a slot holds a position in {@link #head}, and is free if that belongs to an earlier column. */
    private final int[] slots;

    private final int[] codes;
    private final long[] head;

    /** One worker's means to collapse pages of this shape. The number of rows is a power of two. */
    CollapsedPage(int width, int rows) {
        this.width = width;
        this.rows = rows;
        this.slots = new int[4 * rows];
        this.hashShift = Long.SIZE - Integer.numberOfTrailingZeros(slots.length);
        this.codes = new int[width * rows];
        this.head = new long[FIRST_COLUMN + width + width * rows];
    }

    /** A much shorter array with the same rows, or else the page itself. */
    long[] of(long[] page) {
        Arrays.fill(slots, 0);
        int end = FIRST_COLUMN + width;
        int rowBits = 0;
        for (int column = 0; column < width; column++) {
            int table = end;
            end = tabulate(page, column, table);
            int bits = Integer.SIZE - Integer.numberOfLeadingZeros(end - table - 1);
            head[FIRST_COLUMN + column] = pair(table, bits);
            rowBits += bits;
        }
        head[0] = pair(end, rowBits);
        // Reading and writing look one word past each code.
        int length = end + rows * rowBits / Long.SIZE + 2;
        if (length > page.length / 4 * 3) {
            return page;
        }
        long[] collapsed = new long[length];
        System.arraycopy(head, 0, collapsed, 0, end);
        int position = end * Long.SIZE;
        for (int row = 0; row < rows; row++) {
            position = write(row, collapsed, position);
        }
        return collapsed;
    }

    static void read(long[] collapsed, int row, int width, long[] into, int offset) {
        int position = start(collapsed, row);
        for (int column = 0; column < width; column++) {
            long table = collapsed[FIRST_COLUMN + column];
            into[offset + column] = word(collapsed, table, position);
            position += (int) table;
        }
    }

    static boolean holds(long[] collapsed, int row, int width, long[] words, int offset) {
        int position = start(collapsed, row);
        long difference = 0;
        for (int column = 0; column < width; column++) {
            long table = collapsed[FIRST_COLUMN + column];
            difference |= words[offset + column] ^ word(collapsed, table, position);
            position += (int) table;
        }
        return difference == 0;
    }

    /** Lists a column's distinct words from this position in the head on, and returns where they end. */
    private int tabulate(long[] page, int column, int table) {
        int end = table;
        for (int cell = column; cell < page.length; cell += width) {
            long word = page[cell];
            int slot = (int) (((word ^ (word >>> 32)) * 0x9E3779B97F4A7C15L) >>> hashShift);
            while (slots[slot] >= table && head[slots[slot]] != word) {
                slot = (slot + 1) & (slots.length - 1);
            }
            if (slots[slot] < table) {
                slots[slot] = end;
                head[end++] = word;
            }
            codes[cell] = slots[slot] - table;
        }
        return end;
    }

    private int write(int row, long[] collapsed, int start) {
        int position = start;
        for (int column = 0; column < width; column++) {
            long code = codes[row * width + column];
            collapsed[position >>> 6] |= code << position;
            collapsed[(position >>> 6) + 1] |= code >>> 1 >>> ~position;
            position += (int) head[FIRST_COLUMN + column];
        }
        return position;
    }

    private static long pair(int start, int bits) {
        return (long) start << Integer.SIZE | bits;
    }

    private static int start(long[] collapsed, int row) {
        return (int) (collapsed[0] >>> Integer.SIZE) * Long.SIZE + row * (int) collapsed[0];
    }

    private static long word(long[] collapsed, long table, int position) {
        long window = collapsed[position >>> 6] >>> position | collapsed[(position >>> 6) + 1] << 1 << ~position;
        return collapsed[(int) (table >>> Integer.SIZE) + ((int) window & ~(-1 << (int) table))];
    }
}
