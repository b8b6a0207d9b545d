package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;

/**
 * Proves a net unbounded, after Karp and Miller: firings that lead from a marking to a strictly larger one can be
 * repeated for ever, provided that no place which grows inhibits one of them.
 */
final class Coverability implements GrowthTest {
    /** Comparing every pair of markings would take quadratic time, so each looks back this far... */
    private static final int WINDOW = 64;

    /** ...except this many at the end, which look all the way. */
    private static final int THOROUGH = 4;

    private final Net net;
    private final Names placeNames;
    private final Names transitionNames;
    private final int firstPlaceAtom;
    private final Map<Map<Integer, Long>, List<Integer>> transitionsByChange = new HashMap<>();

    /** The atom for the tokens in place {@code p} is {@code firstPlaceAtom + p}. */
    Coverability(Net net, Names placeNames, Names transitionNames, int firstPlaceAtom) {
        this.net = net;
        this.placeNames = placeNames;
        this.transitionNames = transitionNames;
        this.firstPlaceAtom = firstPlaceAtom;
        for (int t = 0; t < net.transitions().size(); t++) {
            transitionsByChange
                    .computeIfAbsent(net.transitions().get(t).change(), unused -> new ArrayList<>())
                    .add(t);
        }
    }

    /** Whether no firing adds to the total of tokens, or each place that can gain tokens has a ceiling. */
    static boolean isEvidentlyBounded(Net net) {
        boolean totalNeverGrows = true;
        boolean gainsHaveCeilings = true;
        for (Net.Transition transition : net.transitions()) {
            long total = 0;
            for (Map.Entry<Integer, Long> change : transition.change().entrySet()) {
                total += change.getValue();
                gainsHaveCeilings &= change.getValue() < 0
                        || transition.fewerThan().containsKey(change.getKey())
                        || net.places().get(change.getKey()).limit() != Net.NO_LIMIT;
            }
            totalNeverGrows &= total <= 0;
        }
        return totalNeverGrows || gainsHaveCeilings;
    }

    @Override
    public Optional<String> explain(List<PlainState> stretch) {
        long[][] markings = new long[stretch.size()][];
        for (int step = 0; step < markings.length; step++) {
            markings[step] = marking(stretch.get(step));
        }
        return explain(markings);
    }

    /** As {@link #explain(List)}, for the tokens in each place. */
    Optional<String> explain(long[][] markings) {
        long[] totals = new long[markings.length];
        for (int later = 0; later < markings.length; later++) {
            for (long tokens : markings[later]) {
                totals[later] += tokens;
            }
            int earliest = later >= markings.length - THOROUGH ? 0 : Math.max(0, later - WINDOW);
            for (int earlier = later - 1; earlier >= earliest; earlier--) {
                if (totals[later] > totals[earlier] && covers(markings[later], markings[earlier])) {
                    Optional<String> proof = pump(markings, earlier, later);
                    if (proof.isPresent()) {
                        return proof;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private long[] marking(PlainState state) {
        long[] marking = new long[net.places().size()];
        for (int place = 0; place < marking.length; place++) {
            marking[place] = state.evaluate(firstPlaceAtom + place);
        }
        return marking;
    }

    private static boolean covers(long[] larger, long[] smaller) {
        for (int place = 0; place < larger.length; place++) {
            if (larger[place] < smaller[place]) {
                return false;
            }
        }
        return true;
    }

    private Optional<String> pump(long[][] markings, int earlier, int later) {
        Set<Integer> growing = change(markings[earlier], markings[later]).keySet();
        List<String> firings = new ArrayList<>();
        for (int step = earlier; step < later; step++) {
            OptionalInt transition = repeatableFiring(markings[step], markings[step + 1], growing);
            if (transition.isEmpty()) {
                return Optional.empty();
            }
            firings.add(transitionNames.label(transition.getAsInt()));
        }
        List<String> places = growing.stream()
                .map(place -> "'" + placeNames.label(place) + "'")
                .toList();
        return Optional.of("the net is unbounded: firing " + Spelling.list(firings) + " again and again adds ever more"
                + " tokens to " + Spelling.list(places));
    }

    private OptionalInt repeatableFiring(long[] from, long[] to, Set<Integer> growing) {
        for (int candidate : transitionsByChange.getOrDefault(change(from, to), List.of())) {
            Net.Transition transition = net.transitions().get(candidate);
            if (Collections.disjoint(growing, transition.fewerThan().keySet()) && transition.isEnabled(from)) {
                return OptionalInt.of(candidate);
            }
        }
        return OptionalInt.empty();
    }

    private static Map<Integer, Long> change(long[] from, long[] to) {
        Map<Integer, Long> change = new TreeMap<>();
        for (int place = 0; place < from.length; place++) {
            if (from[place] != to[place]) {
                change.put(place, to[place] - from[place]);
            }
        }
        return change;
    }
}
