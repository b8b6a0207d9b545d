package dev.everypath.frontends.internal.explicit;

import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.frontends.internal.diagram.Dot;
import dev.everypath.frontends.internal.report.Printable;
import java.io.PrintWriter;
import java.util.List;

/** Draws a graph for Graphviz. An initial state has an arrow from nowhere. */
public final class GraphDot {
    private GraphDot() {}

    /** The remarks become comments. */
    public static void write(GraphModel model, List<String> remarks, PrintWriter out) {
        Graph graph = model.graph();
        boolean deadEndsLoop = model.conventions().deadEnds() == Conventions.DeadEnds.REPEAT;
        out.print("digraph \"" + Dot.escape(model.info().name()) + "\" {\n  node [shape=box, style=rounded];\n");
        for (int state = 0; state < graph.states().size(); state++) {
            String labels = String.join(", ", graph.labels(state));
            String caption =
                    Dot.escape(graph.states().get(state)) + (labels.isEmpty() ? "" : "\\n{" + Dot.escape(labels) + "}");
            out.print("  s" + state + " [label=\"" + caption + "\"];\n");
            if (graph.isInitial(state)) {
                out.print("  start" + state + " [shape=point];\n  start" + state + " -> s" + state + ";\n");
            }
            for (int edge = graph.firstEdge(state); edge < graph.edgesEnd(state); edge++) {
                String action = graph.actions().isEmpty()
                        ? ""
                        : " [label=\"" + Dot.escape(graph.actions().get(graph.action(edge))) + "\"]";
                out.print("  s" + state + " -> s" + graph.target(edge) + action + ";\n");
            }
            if (deadEndsLoop && graph.isDeadEnd(state)) {
                out.print("  s" + state + " -> s" + state + " [label=\"_\", style=dashed];\n");
            }
        }
        remarks.forEach(remark -> out.print("  // " + Printable.line(remark) + "\n"));
        out.print("}\n");
    }
}
