package dev.everypath.engine.internal.ir;

/**
 * The values that a variable can hold.
 *
 * @param wraps whether a store outside the range wraps round, with a warning; if not, it makes the model invalid
 */
public record Domain(int min, int max, boolean wraps, Notation notation) {
    public static Domain of(int min, int max) {
        return new Domain(min, max, false, Notation.NUMBER);
    }

    public boolean contains(long value) {
        return value >= min && value <= max;
    }

    public int wrap(long value) {
        return (int) (min + Math.floorMod(value - min, (long) max - min + 1));
    }

    @Override
    public String toString() {
        return min + ".." + max;
    }
}
