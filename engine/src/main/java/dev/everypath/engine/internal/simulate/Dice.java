package dev.everypath.engine.internal.simulate;

/** SplitMix64, spelled out so that a seed gives the same run on every JDK, and neighbouring seeds give unrelated ones. */
final class Dice {
    private long state;

    Dice(long seed) {
        this.state = seed;
    }

    /** A number from 0 up to, and without, {@code sides}. */
    int roll(int sides) {
        state += 0x9E3779B97F4A7C15L;
        long bits = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        bits = (bits ^ (bits >>> 27)) * 0x94D049BB133111EBL;
        return (int) Long.remainderUnsigned(bits ^ (bits >>> 31), sides);
    }
}
