package dev.everypath.frontends.internal.reduction;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Decides whether two graphs have the same runs up to repeats of a letter, and so satisfy the same LTL without X. */
final class Stuttering {
    private Stuttering() {}

    /** A shortest word after which the graphs can go on differently. */
    static Optional<String> difference(PlainGraph one, PlainGraph other) {
        Map<List<BitSet>, String> words = new HashMap<>();
        Deque<List<BitSet>> pending = new ArrayDeque<>();
        BitSet start = new BitSet();
        start.set(0);
        pending.add(List.of(closure(one, start), closure(other, start)));
        words.put(pending.element(), one.letters.get(0).toString());
        while (!pending.isEmpty()) {
            List<BitSet> pair = pending.remove();
            String word = words.get(pair);
            if (canEnd(one, pair.get(0)) != canEnd(other, pair.get(1))
                    || canLoop(one, pair.get(0)) != canLoop(other, pair.get(1))) {
                return Optional.of(word + " for ever");
            }
            for (int letter = 0; letter < 4; letter++) {
                List<BitSet> next = List.of(after(one, pair.get(0), letter), after(other, pair.get(1), letter));
                if (next.get(0).isEmpty() != next.get(1).isEmpty()) {
                    return Optional.of(word + letter);
                } else if (words.putIfAbsent(next, word + letter) == null) {
                    pending.add(next);
                }
            }
        }
        return Optional.empty();
    }

    private static BitSet after(PlainGraph graph, BitSet states, int letter) {
        BitSet next = new BitSet();
        states.stream()
                .filter(state -> graph.letters.get(state) != letter)
                .flatMap(state -> Arrays.stream(graph.targets.get(state)))
                .filter(target -> graph.letters.get(target) == letter)
                .forEach(next::set);
        return closure(graph, next);
    }

    /** Adds what is reached without a change of letter. */
    private static BitSet closure(PlainGraph graph, BitSet states) {
        BitSet closure = (BitSet) states.clone();
        Deque<Integer> pending = new ArrayDeque<>(states.stream().boxed().toList());
        while (!pending.isEmpty()) {
            int state = pending.remove();
            for (int target : graph.targets.get(state)) {
                if (graph.letters.get(target).equals(graph.letters.get(state)) && !closure.get(target)) {
                    closure.set(target);
                    pending.add(target);
                }
            }
        }
        return closure;
    }

    private static boolean canEnd(PlainGraph graph, BitSet states) {
        return states.stream().anyMatch(state -> graph.targets.get(state).length == 0);
    }

    private static boolean canLoop(PlainGraph graph, BitSet states) {
        BitSet left = (BitSet) states.clone();
        for (int before = -1; before != left.cardinality(); ) {
            before = left.cardinality();
            for (int state = left.length() - 1; state >= 0; state = left.previousSetBit(state - 1)) {
                left.set(state, Arrays.stream(graph.targets.get(state)).anyMatch(left::get));
            }
        }
        return !left.isEmpty();
    }
}
