package dev.everypath.dsl.internal.intern;

/** One content of a mutable object: the codes of its parts. */
public final class Row extends Index.Entry {
    private final int[] parts;
    private final long smallParts;
    private final boolean overfull;

    Row(int hash, int code, int[] parts, boolean overfull) {
        super(hash, code);
        this.parts = parts;
        this.overfull = overfull;
        long bits = 0;
        for (int part : parts) {
            bits |= part < Long.SIZE ? 1L << part : 0;
        }
        this.smallParts = bits;
    }

    public int code() {
        return code;
    }

    /** For reading only. */
    public int[] parts() {
        return parts;
    }

    /** A bit for each code below 64 that is among the parts. */
    public long smallParts() {
        return smallParts;
    }

    boolean isOverfull() {
        return overfull;
    }
}
