package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Origin;
import java.util.Map;
import java.util.TreeMap;

/** Collects the arcs of one transition. Repeated arcs add up, and every test must pass. */
final class Arcs {
    private final Map<Integer, Long> taken = new TreeMap<>();
    private final Map<Integer, Long> read = new TreeMap<>();
    private final Map<Integer, Long> fewerThan = new TreeMap<>();
    private final Map<Integer, Long> change = new TreeMap<>();

    void take(int place, long weight) {
        taken.merge(place, weight, Long::sum);
        change.merge(place, -weight, Long::sum);
    }

    void give(int place, long weight) {
        change.merge(place, weight, Long::sum);
    }

    void read(int place, long weight) {
        read.merge(place, weight, Math::max);
    }

    void inhibit(int place, long weight) {
        fewerThan.merge(place, weight, Math::min);
    }

    /** Disables the transition where it would overfill a place. Call it after the last arc. */
    void respect(Map<Integer, Integer> capacities) {
        change.forEach((place, added) -> {
            Integer capacity = capacities.get(place);
            if (capacity != null && added > 0) {
                inhibit(place, capacity - added + 1);
            }
        });
    }

    Net.Transition toTransition(String id, String name, Origin origin) {
        Map<Integer, Long> atLeast = new TreeMap<>(taken);
        read.forEach((place, weight) -> atLeast.merge(place, weight, Math::max));
        change.values().removeIf(added -> added == 0);
        return new Net.Transition(id, name, atLeast, fewerThan, change, origin);
    }
}
