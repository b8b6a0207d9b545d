package dev.everypath.cluster.internal;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What visiting some states has shown. It goes through the shuffle with their successors, and not through an
 * accumulator, so that a task which is run twice counts once.
 *
 * @param deepest the depth of the deepest state that was expanded
 * @param faults those of any step, as bits
 * @param isCut whether the model's own bounds kept a state from being expanded
 * @param sightings the first for each goal
 */
public record Tally(
        long transitions,
        long deepest,
        List<Long> firings,
        Map<Integer, Long> maxima,
        int faults,
        boolean isCut,
        List<Sighting> sightings,
        List<String> doubts,
        List<String> warnings)
        implements Serializable {
    static final Tally NONE = new Tally(0, 0, List.of(), Map.of(), 0, false, List.of(), List.of(), List.of());

    Tally plus(Tally later) {
        Map<Integer, Long> largest = new TreeMap<>(maxima);
        later.maxima.forEach((goal, value) -> largest.merge(goal, value, Math::max));
        Set<Integer> known = decided();
        return new Tally(
                transitions + later.transitions,
                Math.max(deepest, later.deepest),
                IntStream.range(0, Math.max(firings.size(), later.firings.size()))
                        .mapToObj(action -> fired(action) + later.fired(action))
                        .toList(),
                largest,
                faults | later.faults,
                isCut || later.isCut,
                Stream.concat(sightings.stream(), later.sightings.stream().filter(one -> !known.contains(one.goal())))
                        .toList(),
                Stream.concat(doubts.stream(), later.doubts.stream()).distinct().toList(),
                // A model warns only of the first value that it truncates.
                warnings.isEmpty() ? later.warnings : warnings);
    }

    Set<Integer> decided() {
        return sightings.stream().map(Sighting::goal).collect(Collectors.toSet());
    }

    private long fired(int action) {
        return action < firings.size() ? firings.get(action) : 0;
    }
}
