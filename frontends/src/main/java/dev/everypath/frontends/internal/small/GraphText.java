package dev.everypath.frontends.internal.small;

import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.report.Printable;
import java.io.PrintWriter;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes a graph as a TS or a .gts file. */
final class GraphText {
    private static final String LOOP = "_";

    private GraphText() {}

    /** Spells out the self-loop of each dead end. Without {@code withActions}, every edge has that loop's action. */
    static void writeTs(Graph graph, boolean withActions, PrintWriter out) {
        NameTable states = graph.states();
        boolean loops = !withActions || states(graph).anyMatch(graph::isDeadEnd);
        Stream<String> actions = Stream.concat(
                withActions ? graph.actions().stream() : Stream.empty(), loops ? Stream.of(LOOP) : Stream.empty());
        list("states", states.stream(), out);
        list("actions", actions.distinct(), out);
        list("transitions", states(graph).boxed().flatMap(state -> transitions(graph, state, withActions)), out);
        list("initial", graph.initialStates().mapToObj(states::get), out);
        list("propositions", graph.propositions().stream(), out);
        list("labels", states(graph).boxed().flatMap(state -> labels(graph, state)), out);
    }

    static void writeGts(Graph graph, PrintWriter out) {
        NameTable states = graph.states();
        for (int state = 0; state < states.size(); state++) {
            String node = states.get(state) + " (" + String.join(", ", graph.labels(state)) + ")";
            out.print((graph.isInitial(state) ? "NODE INITIAL " : "NODE ") + Printable.line(node) + "\n");
        }
        for (int state = 0; state < states.size(); state++) {
            for (int edge = graph.firstEdge(state); edge < graph.edgesEnd(state); edge++) {
                out.print(
                        Printable.line("TRANS " + states.get(state) + " -> " + states.get(graph.target(edge))) + "\n");
            }
        }
    }

    private static IntStream states(Graph graph) {
        return IntStream.range(0, graph.states().size());
    }

    private static Stream<String> transitions(Graph graph, int state, boolean withActions) {
        String source = graph.states().get(state);
        if (graph.isDeadEnd(state)) {
            return Stream.of(tuple(source, LOOP, source));
        }
        return IntStream.range(graph.firstEdge(state), graph.edgesEnd(state))
                .mapToObj(edge -> tuple(
                        source,
                        withActions ? graph.actions().get(graph.action(edge)) : LOOP,
                        graph.states().get(graph.target(edge))));
    }

    private static Stream<String> labels(Graph graph, int state) {
        return graph.labels(state).stream().map(label -> tuple(graph.states().get(state), label));
    }

    private static String tuple(String... names) {
        return "(" + String.join(", ", names) + ")";
    }

    /** Tuples get a line each. */
    private static void list(String header, Stream<String> items, PrintWriter out) {
        out.print(header + ": [");
        boolean first = true;
        for (String item : (Iterable<String>) items::iterator) {
            out.print((first ? "" : ",") + (item.startsWith("(") ? "\n  " : first ? "" : " ") + item);
            first = false;
        }
        out.print("]\n");
    }
}
