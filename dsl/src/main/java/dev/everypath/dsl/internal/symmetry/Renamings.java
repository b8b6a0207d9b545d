package dev.everypath.dsl.internal.symmetry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The renamings with which a model's symmetry is put to the test. */
final class Renamings {
    private static final int FEW = 24;
    private static final int MANY = 120;

    private Renamings() {}

    static int[] identity(int ids) {
        return IntStream.range(0, ids).toArray();
    }

    /**
     * All that change something, if they are few. Otherwise the rotations of each set, which give every id every name; its
     * mirror image, which turns every pair round; and one swap, which is neither.
     */
    static List<int[]> basic(IdSets sets) {
        List<int[]> all = all(sets);
        if (all.size() <= FEW) {
            return all.subList(1, all.size());
        }
        List<int[]> trials = new ArrayList<>();
        for (IdSet set : sets.all()) {
            for (int turn = 1; turn < set.size(); turn++) {
                int distance = turn;
                trials.add(within(set, sets, index -> (index + distance) % set.size()));
            }
            if (set.size() > 2) {
                trials.add(within(set, sets, index -> set.size() - 1 - index));
                trials.add(swapped(identity(sets.size()), set.first(), set.first() + 1));
            }
        }
        return trials;
    }

    /** The basic ones, and then others: all if they are not too many, or else some at random, the same in every run. */
    static List<int[]> trials(IdSets sets) {
        List<int[]> trials = new ArrayList<>(basic(sets));
        List<int[]> all = all(sets);
        Random random = new Random(1);
        for (int i = 1; i < Math.min(all.size(), MANY); i++) {
            int[] renaming = all.size() <= MANY ? all.get(i) : shuffled(sets, random);
            if (trials.stream().noneMatch(earlier -> Arrays.equals(earlier, renaming))) {
                trials.add(renaming);
            }
        }
        return trials;
    }

    /** Each swap of two ids. */
    static Stream<int[]> swaps(IdSets sets) {
        return sets.all().stream()
                .flatMap(set -> IntStream.range(set.first(), set.end())
                        .boxed()
                        .flatMap(second -> IntStream.range(set.first(), second)
                                .mapToObj(first -> swapped(identity(sets.size()), first, second))));
    }

    static int[] inTurn(int[] first, int[] second) {
        return Arrays.stream(first).map(id -> second[id]).toArray();
    }

    /** As in "with A and B swapped". */
    static String describe(int[] renaming, IdSets sets) {
        StringJoiner text = new StringJoiner(" and ", "with ", "");
        for (IdSet set : sets.all()) {
            List<Integer> moved = IntStream.range(set.first(), set.end())
                    .filter(id -> renaming[id] != id)
                    .boxed()
                    .toList();
            String where = set.isEnum() ? "" : " of '" + set.name() + "'";
            String kind = set.isEnum() ? "" : "the indices ";
            List<String> names = moved.stream().map(set::text).toList();
            if (moved.size() == 2) {
                text.add(kind + String.join(" and ", names) + where + " swapped");
            } else if (!moved.isEmpty()) {
                text.add(kind + String.join(", ", names) + where + " renamed to "
                        + moved.stream().map(id -> set.text(renaming[id])).collect(Collectors.joining(", ")));
            }
        }
        return text.toString();
    }

    /** The identity first. It stops once there are too many. */
    private static List<int[]> all(IdSets sets) {
        List<int[]> all = new ArrayList<>(List.of(identity(sets.size())));
        for (IdSet set : sets.all()) {
            for (int id = set.first() + 1; id < set.end() && all.size() <= MANY; id++) {
                for (int[] earlier : List.copyOf(all)) {
                    for (int other = set.first(); other < id; other++) {
                        all.add(swapped(earlier, other, id));
                    }
                }
            }
        }
        return all;
    }

    private static int[] shuffled(IdSets sets, Random random) {
        int[] renaming = identity(sets.size());
        for (IdSet set : sets.all()) {
            for (int id = set.first() + 1; id < set.end(); id++) {
                renaming = swapped(renaming, id, random.nextInt(set.first(), id + 1));
            }
        }
        return renaming;
    }

    private static int[] within(IdSet set, IdSets sets, IntUnaryOperator newIndex) {
        int[] renaming = identity(sets.size());
        for (int index = 0; index < set.size(); index++) {
            renaming[set.first() + index] = set.first() + newIndex.applyAsInt(index);
        }
        return renaming;
    }

    private static int[] swapped(int[] renaming, int first, int second) {
        int[] swapped = renaming.clone();
        swapped[first] = renaming[second];
        swapped[second] = renaming[first];
        return swapped;
    }
}
