package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Origin;
import java.util.List;
import java.util.Map;

/** A place/transition net with inhibitor arcs. Everything refers to a place by its index. */
record Net(String name, List<Place> places, List<Transition> transitions) {
    static final int NO_LIMIT = Integer.MAX_VALUE;

    /** A place or a transition. */
    interface Node {
        String id();

        /** What the editor shows; the id if the file has nothing else. */
        String name();
    }

    /** A place. Putting more than {@code limit} tokens into it makes the model invalid. */
    record Place(String id, String name, int initial, int limit) implements Node {}

    /**
     * A transition.
     *
     * @param atLeast the tokens that it needs in each place
     * @param fewerThan for each place that inhibits it, the count that does
     * @param change what it adds to each place; never zero
     */
    record Transition(
            String id,
            String name,
            Map<Integer, Long> atLeast,
            Map<Integer, Long> fewerThan,
            Map<Integer, Long> change,
            Origin origin)
            implements Node {

        boolean isEnabled(long[] marking) {
            return atLeast.entrySet().stream().allMatch(arc -> marking[arc.getKey()] >= arc.getValue())
                    && fewerThan.entrySet().stream().allMatch(arc -> marking[arc.getKey()] < arc.getValue());
        }
    }
}
