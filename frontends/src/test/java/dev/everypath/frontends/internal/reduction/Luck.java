package dev.everypath.frontends.internal.reduction;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Seeded choices. Each model has only a few kinds of statement, so that each of them often decides the outcome. */
final class Luck {
    private final SplittableRandom random;

    Luck(long seed) {
        this.random = new SplittableRandom(seed);
    }

    int below(int bound) {
        return random.nextInt(bound);
    }

    boolean oneIn(int chances) {
        return below(chances) == 0;
    }

    <T> T pick(List<T> choices) {
        return choices.get(below(choices.size()));
    }

    <T> List<T> some(List<T> choices, int count) {
        return IntStream.range(0, count).mapToObj(unused -> pick(choices)).toList();
    }
}
