package dev.everypath.dsl.internal.intern;

import java.util.Arrays;

/** One content of a mutable object: the codes of its parts. */
public final class Row {
    private final int[] parts;
    private final long smallParts;
    private final boolean overfull;

    Row(int[] parts, boolean overfull) {

        this.parts = parts;
        this.overfull = overfull;
        long bits = 0;
        for (int part : parts) {
            bits |= part < Long.SIZE ? 1L << part : 0;
        }
        this.smallParts = bits;
    }

    /** For reading only. */
    public int[] parts() {
        return parts;
    }

    /** A bit for each code below 64 that is among the parts. */
    public long smallParts() {
        return smallParts;
    }

    boolean hasParts(int[] codes, int length) {
        return Arrays.equals(parts, 0, parts.length, codes, 0, length);
    }

    boolean isOverfull() {
        return overfull;
    }
}
