package dev.everypath.engine.internal.buchi;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.function.IntPredicate;

/** A shortest way to an accepting state that lies on a cycle, and a shortest such cycle. */
public record AcceptingRun(List<Edge> stem, List<Edge> loop) {
    /** Empty if the automaton accepts no word. Each of its guards must be satisfiable. */
    public static Optional<AcceptingRun> of(Automaton automaton) {
        StrongComponents components = automaton.components();
        IntPredicate recurs = state -> automaton.isAccepting(state)
                && automaton.edges().get(state).stream()
                        .anyMatch(edge -> components.of(edge.target()) == components.of(state));
        Optional<List<Edge>> way = recurs.test(0) ? Optional.of(List.of()) : shortestWay(automaton, 0, recurs);
        return way.flatMap(stem -> {
            int knot = stem.isEmpty() ? 0 : stem.get(stem.size() - 1).target();
            return shortestWay(automaton, knot, state -> state == knot).map(loop -> new AcceptingRun(stem, loop));
        });
    }

    /** It has at least one edge. */
    private static Optional<List<Edge>> shortestWay(Automaton automaton, int start, IntPredicate isGoal) {
        Edge[] entered = new Edge[automaton.states()];
        int[] parent = new int[automaton.states()];
        Queue<Integer> queue = new ArrayDeque<>(List.of(start));
        while (!queue.isEmpty()) {
            int state = queue.remove();
            for (Edge edge : automaton.edges().get(state)) {
                if (entered[edge.target()] != null) {
                    continue;
                } else if (isGoal.test(edge.target())) {
                    List<Edge> way = new ArrayList<>(List.of(edge));
                    for (int at = state; at != start; at = parent[at]) {
                        way.add(entered[at]);
                    }
                    Collections.reverse(way);
                    return Optional.of(way);
                }
                entered[edge.target()] = edge;
                parent[edge.target()] = state;
                queue.add(edge.target());
            }
        }
        return Optional.empty();
    }
}
