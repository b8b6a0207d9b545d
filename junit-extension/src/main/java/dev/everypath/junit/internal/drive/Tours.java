package dev.everypath.junit.internal.drive;

import dev.everypath.junit.internal.drive.Terrain.Edge;
import dev.everypath.junit.internal.drive.Terrain.Node;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** Plans paths that together take every transition. Each begins with the edge into an initial state. */
final class Tours {
    /** A long path finds more of what an object remembers wrongly, but takes longer to shorten. */
    private static final int LONGEST = 1000;

    private static final int STATES_LOOKED_AHEAD = 100;

    private final Terrain terrain;
    private final List<Edge> all = new ArrayList<>();
    private int states;
    private int done;

    /** Sweeps the graph breadth-first, unless it turns out to be past the budget. */
    Tours(Terrain terrain, Runnable checkpoint) {
        this.terrain = terrain;
        all.addAll(terrain.starts());
        for (int i = 0; i < all.size() && !terrain.isPartial(); i++) {
            checkpoint.run();
            Edge edge = all.get(i);
            if (edge.target.way == null) {
                edge.target.way = edge;
                states++;
                all.addAll(terrain.edges(edge.target));
            }
        }
    }

    int states() {
        return states;
    }

    int transitions() {
        return all.size() - terrain.starts().size();
    }

    /** Empty when every transition is on some path. */
    List<Edge> next() {
        while (done < all.size() && all.get(done).isTaken) {
            done++;
        }
        List<Edge> path = new ArrayList<>();
        if (done < all.size()) {
            for (Edge edge = all.get(done); edge != null; edge = edge.source == null ? null : edge.source.way) {
                path.add(edge);
            }
            Collections.reverse(path);
            path.forEach(edge -> edge.isTaken = true);
            for (int limit = path.size() + LONGEST; path.size() < limit; ) {
                List<Edge> further = wayToNewEdge(path.get(path.size() - 1).target);
                if (further.isEmpty()) {
                    break;
                }
                further.get(further.size() - 1).isTaken = true;
                path.addAll(further);
            }
        }
        return path;
    }

    private List<Edge> wayToNewEdge(Node from) {
        Map<Node, List<Edge>> ways = new HashMap<>(Map.of(from, List.of()));
        Deque<Node> queue = new ArrayDeque<>(List.of(from));
        while (!queue.isEmpty()) {
            Node node = queue.remove();
            List<Edge> way = Objects.requireNonNull(ways.get(node));
            for (Edge edge : terrain.edges(node)) {
                if (!edge.isTaken) {
                    return Stream.concat(way.stream(), Stream.of(edge)).toList();
                } else if (ways.size() < STATES_LOOKED_AHEAD && !ways.containsKey(edge.target)) {
                    ways.put(
                            edge.target,
                            Stream.concat(way.stream(), Stream.of(edge)).toList());
                    queue.add(edge.target);
                }
            }
        }
        return List.of();
    }
}
