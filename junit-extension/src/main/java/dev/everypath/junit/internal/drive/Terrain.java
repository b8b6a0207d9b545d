package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.saved.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The part of a model's graph that a test has looked at. It numbers only so many states; the rest are met anew each time. */
final class Terrain {
    private final Mapping<?> mapping;
    private final long mostStates;
    private final Map<PlainState, Node> nodes = new HashMap<>();
    private final Map<StepLabel, StepLabel> labels = new HashMap<>();
    private final List<Edge> starts = new ArrayList<>();
    private final boolean hasEveryStart;
    private boolean isPartial;
    private boolean hasBounds;

    /** A state. */
    static final class Node {
        final PlainState state;
        final boolean isKept;
        /** The last edge of a shortest way here, once a sweep has found one. */
        @Nullable
        Edge way;

        private @Nullable List<Edge> edges;

        private Node(PlainState state, boolean isKept) {
            this.state = state;
            this.isKept = isKept;
        }
    }

    /** A transition; without a source, the way into an initial state. */
    static final class Edge {
        final @Nullable Node source;
        final List<Leg> legs;
        final Node target;
        boolean isTaken;

        private Edge(@Nullable Node source, List<Leg> legs, Node target) {
            this.source = source;
            this.legs = legs;
            this.target = target;
        }

        List<StepLabel> name() {
            return legs.stream().map(Leg::label).toList();
        }
    }

    /** The model itself fails here. */
    static final class Broken extends RuntimeException {
        Broken(String where, Fault fault) {
            super(where + ": " + fault.describe(), null, false, false);
        }
    }

    Terrain(StateSpace space, Mapping<?> mapping, long mostStates) {
        this.mapping = mapping;
        this.mostStates = mostStates;
        Iterator<Move> moves = space.initialMoves().iterator();
        Set<Node> seen = new HashSet<>();
        while (moves.hasNext() && starts.size() < mostStates) {
            Move move = moves.next();
            Node node = node(target(move, "at its start"));
            StepLabel label =
                    move.hops().isEmpty() ? Spot.NO_CHOICE : move.hops().get(0).label();
            if (seen.add(node)) {
                starts.add(new Edge(null, List.of(new Leg(label, node.state, node.state, Leg.Kind.WHOLE)), node));
            }
        }
        hasEveryStart = !moves.hasNext();
        isPartial |= !hasEveryStart;
        if (starts.isEmpty()) {
            throw new Misuse("the model has no initial state");
        } else if (starts.size() > 1 && !mapping.isForEachStart()) {
            throw new Misuse(
                    "the model has several initial states; use ModelBasedTest.ofEachStart, whose factory is told which one to make");
        }
    }

    List<Edge> starts() {
        return starts;
    }

    boolean hasEveryStart() {
        return hasEveryStart;
    }

    /** Whether some state was past the budget. */
    boolean isPartial() {
        return isPartial;
    }

    /** Whether some state was past the model's own bounds. */
    boolean hasBounds() {
        return hasBounds;
    }

    List<Edge> edges(Node node) {
        List<Edge> edges = node.edges == null ? expand(node) : node.edges;
        node.edges = node.isKept ? edges : null;
        return edges;
    }

    private List<Edge> expand(Node node) {
        try {
            if (node.state.isCut()) {
                hasBounds = true;
                return List.of();
            }
        } catch (ModelFault failure) {
            throw new Broken("in a bound", failure.fault());
        }
        Map<List<StepLabel>, Edge> byName = new LinkedHashMap<>();
        List<Edge> edges = new ArrayList<>();
        for (Move move : node.state.moves(CallFilter.ALL)) {
            Node target = node(target(move, "in " + move.hops().get(0).label().command()));
            List<Leg> legs = move.hops().size() > 1
                    ? Leg.of(node.state, move.hops())
                    : List.of(new Leg(
                            labels.computeIfAbsent(move.hops().get(0).label(), same -> same),
                            node.state,
                            target.state,
                            Leg.Kind.WHOLE));
            Edge edge = new Edge(node, legs, target);
            Edge namesake = byName.putIfAbsent(edge.name(), edge);
            if (namesake == null || !namesake.target.state.equals(target.state)) {
                if (namesake != null && legs.stream().anyMatch(leg -> mapping.callFor(leg) != null)) {
                    throw new Misuse(
                            legs.get(0).label().command()
                                    + " can lead to several states from one, so no call can choose among them; make the choice an argument or another action");
                }
                edges.add(edge);
            }
        }
        return edges;
    }

    private static PlainState target(Move move, String where) {
        if (move.faultBits() != 0) {
            throw new Broken(where, move.faults().get(0));
        }
        return Objects.requireNonNull(move.target());
    }

    private Node node(PlainState state) {
        Node node = nodes.get(state);
        if (node == null) {
            node = new Node(state, nodes.size() < mostStates);
            isPartial |= !node.isKept;
            if (node.isKept) {
                nodes.put(state, node);
            } else {
                labels.clear();
            }
        }
        return node;
    }
}
