package dev.everypath.samples;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Range;

/**
 * Measure four gallons of water with a jug of five and a jug of three.
 *
 * <p>The invariant claims that it cannot be done, so its counterexample is the solution.
 */
@Model
public class DieHard {
    @Range(max = 5)
    int big;

    @Range(max = 3)
    int small;

    @Action
    void fillBig() {
        big = 5;
    }

    @Action
    void fillSmall() {
        small = 3;
    }

    @Action
    void emptyBig() {
        big = 0;
    }

    @Action
    void emptySmall() {
        small = 0;
    }

    @Action
    void pourBigToSmall() {
        int poured = Math.min(big, 3 - small);
        big -= poured;
        small += poured;
    }

    @Action
    void pourSmallToBig() {
        int poured = Math.min(small, 5 - big);
        small -= poured;
        big += poured;
    }

    @Invariant
    boolean notFour() {
        return big != 4;
    }
}
