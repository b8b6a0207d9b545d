package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** A net that code is putting together from names. */
public final class NetParts {
    private final String name;
    private final List<Net.Place> places = new ArrayList<>();
    private final Map<String, Integer> placeNumbers = new LinkedHashMap<>();
    private final Map<Integer, Integer> capacities = new HashMap<>();
    private final Map<String, Net.Transition> transitions = new LinkedHashMap<>();

    public NetParts(String name) {
        this.name = name;
    }

    public void place(String place, int tokens, OptionalInt capacity) {
        requireNew(place);
        if (tokens < 0) {
            throw refusal("the place '" + place + "' cannot start with " + tokens + " tokens");
        } else if (capacity.isPresent() && capacity.getAsInt() < tokens) {
            throw refusal("the place '" + place + "' starts with " + tokens + " tokens, above its capacity of "
                    + capacity.getAsInt());
        }
        capacity.ifPresent(most -> capacities.put(places.size(), most));
        placeNumbers.put(place, places.size());
        places.add(new Net.Place(place, place, tokens, Net.NO_LIMIT));
    }

    /** Adds a transition, unless the code that gives its arcs throws. */
    public void transition(String transition, Origin origin, Consumer<Wiring> arcs) {
        requireNew(transition);
        Wiring wiring = new Wiring(transition);
        try {
            arcs.accept(wiring);
        } finally {
            wiring.isOpen = false;
        }
        requireNew(transition);
        wiring.arcs.respect(capacities);
        transitions.put(transition, wiring.arcs.toTransition(transition, transition, origin));
    }

    public Built build() {
        if (places.isEmpty() || transitions.isEmpty()) {
            throw refusal("a net needs at least one place and one transition");
        }
        Net net = new Net(name, List.copyOf(places), List.copyOf(transitions.values()));
        return new Built(new NetModel(net, List.of(), List.of(), false));
    }

    private void requireNew(String node) {
        if (Objects.requireNonNull(node, "name").isBlank()) {
            throw refusal("the name of a place or a transition cannot be blank");
        } else if (placeNumbers.containsKey(node) || transitions.containsKey(node)) {
            throw refusal("there is a " + (transitions.containsKey(node) ? "transition" : "place") + " called '" + node
                    + "' already");
        }
    }

    private Rejection refusal(String cause) {
        return new Rejection("semantic", null, name + ": " + cause);
    }

    /** The arcs of the transition that is being added. */
    public final class Wiring {
        private final String transition;
        private final Arcs arcs = new Arcs();
        private boolean isOpen = true;

        private Wiring(String transition) {
            this.transition = transition;
        }

        public void take(String place, int weight) {
            arcs.take(end(place, weight), weight);
        }

        public void give(String place, int weight) {
            arcs.give(end(place, weight), weight);
        }

        public void read(String place, int weight) {
            arcs.read(end(place, weight), weight);
        }

        public void inhibit(String place, int weight) {
            arcs.inhibit(end(place, weight), weight);
        }

        private int end(String place, int weight) {
            Integer number = placeNumbers.get(Objects.requireNonNull(place, "place"));
            if (!isOpen) {
                throw new IllegalStateException("'" + transition + "' is complete; give its arcs inside the lambda");
            } else if (number == null) {
                String hint = Spelling.didYouMean(place, placeNumbers.keySet());
                throw refusal("'" + transition + "' has an arc to '" + place + "', which is no place"
                        + (hint.isEmpty() ? "; declare a place before its arcs" : hint));
            } else if (weight < 1) {
                throw refusal("the arc between '" + transition + "' and '" + place + "' needs at least 1 token, not "
                        + weight);
            }
            return number;
        }
    }

    /** A finished net. */
    public final class Built {
        private final NetModel model;

        private Built(NetModel model) {
            this.model = model;
        }

        public Checkable model() {
            return model;
        }

        public Expr tokens(String place) {
            return model.tokens(model.placeNames().find(place, NetParts.this::refusal));
        }

        public Expr fireable(String transition) {
            return model.fireable(model.transitionNames().find(transition, NetParts.this::refusal));
        }
    }
}
