package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.simulate.Dice;

/** What sets one depth-first search apart from another: the order in which it tries successors, and how deep it goes. */
final class Tactic {
    private static final int FORWARD = 0;
    private static final int BACKWARD = -1;
    private static final int ALWAYS_IN_ORDER = 0;
    private static final int DEGREES_OF_DISORDER = 6;
    private static final int LEAST_DEPTH_SHIFT = 7;
    private static final int DEPTHS = 12;
    private static final int TABLE_SIZES = 6;

    final long seed;
    final long maxDepth;
    final long tableBytes;

    private final int usualTurn;

    /** At one state in this many, the order is left to chance. */
    private final int disorder;

    private Tactic(long seed, long maxDepth, long tableBytes, int usualTurn, int disorder) {
        this.seed = seed;
        this.maxDepth = maxDepth;
        this.tableBytes = tableBytes;
        this.usualTurn = usualTurn;
        this.disorder = disorder;
    }

    /** Tries successors in the model's order, with no limit of its own. */
    static Tactic plain(long seed) {
        return new Tactic(seed, Budget.UNLIMITED, Budget.UNLIMITED, FORWARD, ALWAYS_IN_ORDER);
    }

    /** That of a swarm's member. It depends on the seed alone. */
    static Tactic drawn(long seed) {
        Dice dice = new Dice(seed);
        return new Tactic(
                dice.next(),
                1L << (LEAST_DEPTH_SHIFT + dice.roll(DEPTHS)),
                Table.PAGE_BYTES << dice.roll(TABLE_SIZES),
                dice.roll(2) == 0 ? FORWARD : BACKWARD,
                dice.roll(2) == 0 ? 1 : 2 << dice.roll(DEGREES_OF_DISORDER));
    }

    /** Chooses the order for one state. Its sign is the direction, and its size says where to start. */
    int turn(Dice dice) {
        if (disorder == ALWAYS_IN_ORDER) {
            return usualTurn;
        }
        long bits = dice.next();
        return (bits & (disorder - 1)) == 0 ? (int) (bits >>> Integer.SIZE) : usualTurn;
    }

    /** Which of so many successors to try in this turn, after so many have been tried. */
    static int position(int turn, int tried, int count) {
        int start = SeededHash.pick((long) (turn < 0 ? ~turn : turn) << (Integer.SIZE + 1), count);
        int forward = tried < count - start ? start + tried : start + tried - count;
        return turn < 0 ? count - 1 - forward : forward;
    }
}
