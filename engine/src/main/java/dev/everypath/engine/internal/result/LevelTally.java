package dev.everypath.engine.internal.result;

import java.util.ArrayList;
import java.util.List;

/** Collects {@link Levels} in constant space, by joining neighbouring bands when they run out. Not thread-safe. */
public final class LevelTally {
    private static final int MOST_BANDS = 256;

    private final long[] statesUpToBand = new long[MOST_BANDS];
    private int strideBits;
    private long count;

    /** Notes the next depth, by the number of states that are at most so deep. */
    public void add(long states) {
        if (count >> strideBits == MOST_BANDS) {
            for (int band = 0; band < MOST_BANDS / 2; band++) {
                statesUpToBand[band] = statesUpToBand[2 * band + 1];
            }
            strideBits++;
        }
        statesUpToBand[(int) (count++ >> strideBits)] = states;
    }

    public Levels levels() {
        List<Long> bands = new ArrayList<>();
        for (int band = 0; (long) band << strideBits < count; band++) {
            bands.add(statesUpToBand[band] - (band == 0 ? 0 : statesUpToBand[band - 1]));
        }
        return new Levels(count, 1L << strideBits, List.copyOf(bands));
    }
}
