package dev.everypath.engine.internal.simulate;

/** SplitMix64, spelled out so that a seed gives the same run on every JDK, and neighbouring seeds give unrelated ones. */
public final class Dice {
    private long state;

    public Dice(long seed) {
        this.state = seed;
    }

    /** A number from 0 up to, and without, {@code sides}. */
    public int roll(int sides) {
        return (int) Long.remainderUnsigned(next(), sides);
    }

    public long next() {
        state += 0x9E3779B97F4A7C15L;
        return mix(state);
    }

    /** One to one, and each bit of the result depends on every bit of the word. */
    public static long mix(long word) {
        long bits = (word ^ (word >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return bits ^ (bits >>> 31);
    }
}
