package dev.everypath.frontends.internal.promela.random;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;

/** The random choices for one model, with the constructs that it may use and has used. */
final class Dice {
    private final SplittableRandom random;
    private final Set<Construct> allowed = EnumSet.noneOf(Construct.class);
    private final Set<Construct> used = EnumSet.noneOf(Construct.class);
    private int names;

    Dice(long seed) {
        random = new SplittableRandom(seed);
        int percent = between(35, 80);
        for (Construct construct : Construct.values()) {
            if (chance(percent)) {
                allowed.add(construct);
            }
        }
    }

    int between(int low, int high) {
        return random.nextInt(low, high + 1);
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    String oneOf(String... choices) {
        return pick(List.of(choices));
    }

    /** A name that the model does not have yet. */
    String fresh(String prefix) {
        return prefix + names++;
    }

    boolean allows(Construct construct) {
        return allowed.contains(construct);
    }

    void forbid(Construct... constructs) {
        allowed.removeAll(List.of(constructs));
    }

    /** Whether to use a construct here; if so, it counts as used. */
    boolean uses(Construct construct, int percent) {
        boolean chosen = allows(construct) && chance(percent);
        if (chosen) {
            used.add(construct);
        }
        return chosen;
    }

    /** Records a construct that was not a choice of its own. */
    void note(Construct construct) {
        used.add(construct);
    }

    Set<Construct> used() {
        return used;
    }

    Menu menu() {
        return new Menu();
    }

    /** Ways to write something, of which one is drawn. A way of weight 0 is left out. */
    final class Menu {
        private final List<Supplier<String>> ways = new ArrayList<>();

        Menu add(int weight, Supplier<String> way) {
            ways.addAll(Collections.nCopies(weight, way));
            return this;
        }

        Menu add(int weight, Construct construct, Supplier<String> way) {
            return add(allows(construct) ? weight : 0, () -> {
                used.add(construct);
                return way.get();
            });
        }

        String draw() {
            return pick(ways).get();
        }
    }
}
