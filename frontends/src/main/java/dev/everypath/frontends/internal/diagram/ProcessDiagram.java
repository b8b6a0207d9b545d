package dev.everypath.frontends.internal.diagram;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Draws the control flow of processes: a circle for each location, numbered as {@code parse} does, and an arrow for each edge. */
public final class ProcessDiagram {
    private static final int STATEMENT_WIDTH = 56;

    private ProcessDiagram() {}

    /** The types of process that the model has; none if it has no such notion. */
    public static List<ProcessType> typesOf(Checkable model) {
        return model.definition() instanceof Program program
                ? program.types().stream()
                        .filter(type -> !type.name().isEmpty())
                        .toList()
                : List.of();
    }

    public static Diagram of(String modelName, List<ProcessType> types) {
        List<Panel> panels = types.stream().map(ProcessDiagram::panel).toList();
        List<String> notes = new ArrayList<>();
        if (panels.stream()
                .flatMap(panel -> panel.nodes().stream())
                .anyMatch(node -> node.shape() == Shape.DOUBLE_CIRCLE)) {
            notes.add("A process may stay for ever in a double circle.");
        }
        if (panels.stream()
                .flatMap(panel -> panel.arrows().stream())
                .anyMatch(arrow -> arrow.look().isDashed())) {
            notes.add("After a dashed arrow the process keeps its turn, as in atomic or d_step.");
        }
        return new Diagram(modelName, "", notes, panels);
    }

    private static Panel panel(ProcessType type) {
        List<Node> nodes = new ArrayList<>(List.of(Node.START));
        List<Arrow> arrows = new ArrayList<>(List.of(new Arrow(0, 1, Look.PLAIN, List.of())));
        for (Location location : type.locations()) {
            int node = nodes.size();
            nodes.add(new Node(
                    location.validEnd() ? Shape.DOUBLE_CIRCLE : Shape.CIRCLE,
                    node == 1 ? Look.INITIAL : Look.PLAIN,
                    List.of(Integer.toString(node - 1)),
                    "",
                    location.edges().stream()
                            .map(Edge::origin)
                            .filter(Objects::nonNull)
                            .map(origin -> Source.fileName(origin.fileAndLine()))
                            .distinct()
                            .toList()));
            for (Edge edge : location.edges()) {
                // The step that removes a process leads to no location.
                if (edge.effects().stream().anyMatch(Effect.Exit.class::isInstance)) {
                    continue;
                }
                arrows.add(new Arrow(
                        node,
                        edge.target() + 1,
                        edge.continuation() == Edge.Continuation.YIELD ? Look.PLAIN : Look.UNFINISHED,
                        edge.text().isEmpty() ? List.of() : List.of(Wording.shorten(edge.text(), STATEMENT_WIDTH))));
            }
        }
        return new Panel(type.name(), true, nodes, arrows);
    }
}
