package dev.everypath.engine.internal.buchi;

import dev.everypath.engine.internal.digraph.StrongComponents;
import dev.everypath.engine.internal.logic.Automaton;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Runs an automaton on one word, whose letters are the sets of propositions that are true. */
public record Reading(Automaton automaton, List<BitSet> letters) {
    /** Whether it plainly accepts these letters, however they go on. */
    public boolean acceptsEveryContinuation() {
        return statesAfter(letters.size()).stream().anyMatch(automaton::acceptsAnything);
    }

    /** Whether it accepts the word in which the letters from {@code loopStart} on repeat for ever. */
    public boolean accepts(int loopStart) {
        Map<Node, Integer> numbers = new HashMap<>();
        List<Node> nodes = new ArrayList<>();
        Function<Node, Integer> enter = node -> {
            nodes.add(node);
            return nodes.size() - 1;
        };
        statesAfter(loopStart).stream().forEach(state -> numbers.computeIfAbsent(new Node(loopStart, state), enter));
        List<int[]> successors = new ArrayList<>();
        while (successors.size() < nodes.size()) {
            Node node = nodes.get(successors.size());
            int next = node.position() + 1 < letters.size() ? node.position() + 1 : loopStart;
            successors.add(edges(node).stream()
                    .mapToInt(edge -> numbers.computeIfAbsent(new Node(next, edge.target()), enter))
                    .toArray());
        }
        return hasAcceptingCycle(nodes, successors.toArray(int[][]::new));
    }

    private record Node(int position, int state) {}

    private boolean hasAcceptingCycle(List<Node> nodes, int[][] successors) {
        StrongComponents components = new StrongComponents(successors);
        long[] marks = new long[components.count()];
        for (int node = 0; node < successors.length; node++) {
            int component = components.of(node);
            List<Automaton.Edge> edges = edges(nodes.get(node));
            for (int i = 0; i < edges.size(); i++) {
                if (components.of(successors[node][i]) == component) {
                    marks[component] |= edges.get(i).marks();
                    if (marks[component] == automaton.allMarks()) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private BitSet statesAfter(int length) {
        BitSet states = new BitSet();
        states.set(0);
        for (int position = 0; position < length; position++) {
            BitSet next = new BitSet();
            for (int state : states.stream().toArray()) {
                edges(new Node(position, state)).forEach(edge -> next.set(edge.target()));
            }
            states = next;
        }
        return states;
    }

    private List<Automaton.Edge> edges(Node node) {
        return automaton.edges().get(node.state()).stream()
                .filter(edge -> edge.guard().holds(letters.get(node.position())::get))
                .toList();
    }
}
