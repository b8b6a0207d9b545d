package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Approximation;

/**
 * Works out how many states a {@link BitTable} has taken for others. The number of states that come to one word has a
 * Poisson distribution, and each is lost if the earlier ones have set all its bits.
 */
final class BitOdds {
    /** After so many states a word is all but certain to be full. */
    private static final int MOST_ARRIVALS = 400;

    private static final double MOST_LOAD = 200;
    private static final int HALVINGS = 80;

    /** For each number of earlier states in a word, the chance that the next is lost. */
    private final double[] lossAfter = new double[MOST_ARRIVALS];

    private BitOdds() {
        double[] chanceOfSetBits = new double[Long.SIZE + 1];
        chanceOfSetBits[0] = 1;
        for (int earlier = 0; earlier < MOST_ARRIVALS; earlier++) {
            for (int set = 1; set <= Long.SIZE; set++) {
                lossAfter[earlier] +=
                        chanceOfSetBits[set] * Math.pow((double) set / Long.SIZE, BitTable.BITS_OF_A_HASH);
            }
            for (int bit = 0; bit < BitTable.BITS_OF_A_HASH; bit++) {
                setRandomBit(chanceOfSetBits);
            }
        }
    }

    static Approximation after(long entries, long words) {
        BitOdds odds = new BitOdds();
        double load = odds.loadThatKeeps((double) entries / words);
        double bitStaysClear = Math.pow(1 - 1.0 / Long.SIZE, BitTable.BITS_OF_A_HASH);
        return Approximation.of(entries, words * odds.lostInAWord(load), -Math.expm1(-load * (1 - bitStaysClear)));
    }

    private static void setRandomBit(double[] chanceOfSetBits) {
        for (int set = Long.SIZE; set > 0; set--) {
            chanceOfSetBits[set] =
                    (chanceOfSetBits[set] * set + chanceOfSetBits[set - 1] * (Long.SIZE - set + 1)) / Long.SIZE;
        }
        chanceOfSetBits[0] = 0;
    }

    /** How many states must come to the mean word for so many to be kept. */
    private double loadThatKeeps(double kept) {
        double low = kept;
        double high = MOST_LOAD;
        for (int i = 0; i < HALVINGS; i++) {
            double middle = (low + high) / 2;
            if (middle - lostInAWord(middle) < kept) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private double lostInAWord(double load) {
        double chanceOfArrivals = Math.exp(-load);
        double lostAmongThem = 0;
        double lost = 0;
        for (int arrivals = 1; arrivals <= MOST_ARRIVALS; arrivals++) {
            chanceOfArrivals *= load / arrivals;
            lostAmongThem += lossAfter[arrivals - 1];
            lost += chanceOfArrivals * lostAmongThem;
        }
        return lost;
    }
}
