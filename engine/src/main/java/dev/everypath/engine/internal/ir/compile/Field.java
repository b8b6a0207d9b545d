package dev.everypath.engine.internal.ir.compile;

import dev.everypath.engine.internal.ir.Domain;
import dev.everypath.engine.internal.ir.Variable;

/**
 * Where one variable of one owner lies in a packed state. No cell straddles two words, and zero is all zero bits.
 *
 * <p>A field with no bits holds values that are the same in every state.
 */
final class Field {
    final Variable variable;
    final int bits;
    final boolean signed;
    final long mask;

    /** The values that both the bits and the variable's domain allow. */
    final long min;

    final long max;
    final int cellsPerWord;
    private final int[] constants;

    int word;
    int shift;

    private Field(Variable variable, int bits, boolean signed, long min, long max, int[] constants) {
        this.variable = variable;
        this.bits = bits;
        this.signed = signed;
        this.mask = (1L << bits) - 1;
        this.min = min;
        this.max = max;
        this.cellsPerWord = Math.max(1, bits == 0 ? variable.cells() : Math.min(variable.cells(), Long.SIZE / bits));
        this.constants = constants;
    }

    /** A field for the values {@code low..high}, with up to {@code spare} more bits if the domain can use them. */
    static Field covering(Variable variable, long low, long high, int spare) {
        Domain domain = variable.domain();
        boolean signed = low < 0;
        int most = signed ? signedBits(domain.min(), domain.max()) : unsignedBits(domain.max());
        int bits = Math.min(most, Math.max(1, signed ? signedBits(low, high) : unsignedBits(high)) + spare);
        long lowest = signed ? -(1L << (bits - 1)) : 0;
        long min = Math.max(lowest, domain.min());
        long max = Math.min(lowest + (1L << bits) - 1, domain.max());
        return new Field(variable, bits, signed, min, max, new int[0]);
    }

    static Field fixed(Variable variable, int[] cells) {
        return new Field(variable, 0, false, cells[0], cells[0], cells);
    }

    boolean isConstant() {
        return bits == 0;
    }

    boolean fitsOneWord() {
        return variable.cells() <= cellsPerWord;
    }

    boolean holds(long value) {
        return value >= min && value <= max;
    }

    long constant(int cell) {
        return constants.length == 0 ? 0 : constants[cell];
    }

    int wordOf(int cell) {
        return cell < cellsPerWord ? word : word + cell / cellsPerWord;
    }

    int shiftOf(int cell) {
        return shift + bits * (cell < cellsPerWord ? cell : cell % cellsPerWord);
    }

    long get(long[] words, int offset, int cell) {
        if (bits == 0) {
            return constant(cell);
        }
        long raw = words[offset + wordOf(cell)] >>> shiftOf(cell);
        return signed ? raw << -bits >> -bits : raw & mask;
    }

    /** Stores a value that this field {@link #holds}. */
    void set(long[] words, int offset, int cell, long value) {
        int index = offset + wordOf(cell);
        int position = shiftOf(cell);
        words[index] = (words[index] & ~(mask << position)) | ((value & mask) << position);
    }

    /** Moves the cells after this one, up to {@code used}, down by one, and zeroes the last. */
    void closeGap(long[] words, int offset, int cell, int used) {
        if (cell == 0 && bits > 0 && fitsOneWord()) {
            long all = (-1L >>> -(bits * cellsPerWord)) << shift;
            long old = words[offset + word];
            words[offset + word] = (old & ~all) | (((old & all) >>> bits) & all);
            return;
        }
        for (int later = cell + 1; later < used; later++) {
            set(words, offset, later - 1, get(words, offset, later));
        }
        set(words, offset, used - 1, 0);
    }

    /** Sets every bit of this field in a mask as long as a state. */
    void markIn(long[] masks) {
        for (int cell = 0; cell < variable.cells(); cell++) {
            set(masks, 0, cell, -1);
        }
    }

    private static int unsignedBits(long high) {
        return Long.SIZE - Long.numberOfLeadingZeros(Math.max(0, high));
    }

    private static int signedBits(long low, long high) {
        return 1 + Math.max(unsignedBits(~low), unsignedBits(high));
    }
}
