package dev.everypath.cli.internal.svg;

import dev.everypath.cli.internal.svg.Placement.Point;
import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import org.eclipse.elk.alg.layered.LayeredLayoutProvider;
import org.eclipse.elk.alg.layered.options.CycleBreakingStrategy;
import org.eclipse.elk.alg.layered.options.FixedAlignment;
import org.eclipse.elk.alg.layered.options.LayeredOptions;
import org.eclipse.elk.alg.layered.options.NodePlacementStrategy;
import org.eclipse.elk.core.data.LayoutMetaDataService;
import org.eclipse.elk.core.math.ElkPadding;
import org.eclipse.elk.core.options.Direction;
import org.eclipse.elk.core.options.EdgeRouting;
import org.eclipse.elk.core.options.NodeLabelPlacement;
import org.eclipse.elk.core.util.BasicProgressMonitor;
import org.eclipse.elk.graph.ElkEdge;
import org.eclipse.elk.graph.ElkEdgeSection;
import org.eclipse.elk.graph.ElkGraphElement;
import org.eclipse.elk.graph.ElkLabel;
import org.eclipse.elk.graph.ElkNode;
import org.eclipse.elk.graph.util.ElkGraphUtil;

/** Asks ELK's layered algorithm for coordinates. */
final class ElkLayout {
    /** Left and right of a label's text. */
    static final double LABEL_PADDING = 4;

    private static final double PADDING = 7;
    private static final double SMALLEST = 32;
    private static final double LARGEST_CIRCLE = 72;
    private static final double PORT = 10;
    private static final double POINT = 8;

    private ElkLayout() {}

    static Placement of(Panel panel) {
        TopDown order = new TopDown(panel);
        // This registers how ELK copies the defaults of its options.
        LayoutMetaDataService.getInstance();
        ElkNode graph = graph();
        int[] ports = ports(panel, order);
        ElkNode[] placed = new ElkNode[panel.nodes().size()];
        // Arrows to a node that was added earlier point upwards.
        for (int node : order.nodes()) {
            placed[node] = add(panel.nodes().get(node), ports[node], graph);
        }
        List<ElkNode> nodes = List.of(placed);
        List<ElkEdge> edges =
                panel.arrows().stream().map(arrow -> add(arrow, nodes)).toList();
        new LayeredLayoutProvider().layout(graph, new BasicProgressMonitor());
        return new Placement(
                graph.getWidth(),
                graph.getHeight(),
                nodes.stream().map(ElkLayout::spot).toList(),
                edges.stream().map(ElkLayout::route).toList());
    }

    private static ElkNode graph() {
        ElkNode graph = ElkGraphUtil.createGraph();
        graph.setProperty(LayeredOptions.DIRECTION, Direction.DOWN);
        graph.setProperty(LayeredOptions.EDGE_ROUTING, EdgeRouting.ORTHOGONAL);
        graph.setProperty(LayeredOptions.CYCLE_BREAKING_STRATEGY, CycleBreakingStrategy.MODEL_ORDER);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_STRATEGY, NodePlacementStrategy.BRANDES_KOEPF);
        graph.setProperty(LayeredOptions.NODE_PLACEMENT_BK_FIXED_ALIGNMENT, FixedAlignment.BALANCED);

        graph.setProperty(LayeredOptions.PADDING, new ElkPadding(PADDING));
        graph.setProperty(LayeredOptions.SPACING_NODE_NODE_BETWEEN_LAYERS, 18.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_NODE_BETWEEN_LAYERS, 16.0);
        graph.setProperty(LayeredOptions.SPACING_EDGE_EDGE_BETWEEN_LAYERS, 7.0);
        graph.setProperty(LayeredOptions.SPACING_NODE_SELF_LOOP, 20.0);
        return graph;
    }

    /** For each node, how many arrows meet its top or its bottom, whichever has more. */
    private static int[] ports(Panel panel, TopDown order) {
        int[] above = new int[panel.nodes().size()];
        int[] below = new int[above.length];
        for (Arrow arrow : panel.arrows()) {
            if (arrow.from() != arrow.to()) {
                below[order.upper(arrow)]++;
                above[order.lower(arrow)]++;
            }
        }
        Arrays.setAll(above, node -> Math.max(above[node], below[node]));
        return above;
    }

    private static ElkNode add(Node node, int ports, ElkNode graph) {
        ElkNode placed = ElkGraphUtil.createNode(graph);
        double width = Math.max(SMALLEST, Lettering.width(node.lines()) + 2 * PADDING);
        double forArrows = PORT * (ports + 1);
        switch (node.shape()) {
            case POINT -> placed.setDimensions(POINT, POINT);
            case CIRCLE, DOUBLE_CIRCLE -> {
                double diameter = Math.max(width, Math.min(forArrows, LARGEST_CIRCLE));
                placed.setDimensions(diameter, diameter);
            }
            case CARD, BOX ->
                placed.setDimensions(Math.max(width, forArrows), Lettering.height(node.lines()) + 2 * PADDING);
        }
        if (!node.caption().isEmpty()) {
            label(placed, List.of(node.caption()));
            placed.setProperty(
                    LayeredOptions.NODE_LABELS_PLACEMENT,
                    EnumSet.of(NodeLabelPlacement.OUTSIDE, NodeLabelPlacement.H_RIGHT, NodeLabelPlacement.V_CENTER));
        }
        return placed;
    }

    private static ElkEdge add(Arrow arrow, List<ElkNode> nodes) {
        ElkEdge edge = ElkGraphUtil.createSimpleEdge(nodes.get(arrow.from()), nodes.get(arrow.to()));
        if (!arrow.lines().isEmpty()) {
            label(edge, arrow.lines()).setProperty(LayeredOptions.EDGE_LABELS_INLINE, arrow.from() != arrow.to());
        }
        return edge;
    }

    /** ELK passes over a label without text. */
    private static ElkLabel label(ElkGraphElement owner, List<String> lines) {
        ElkLabel label = ElkGraphUtil.createLabel("label", owner);
        label.setDimensions(Lettering.width(lines) + 2 * LABEL_PADDING, Lettering.height(lines));
        return label;
    }

    private static Placement.Spot spot(ElkNode node) {
        Point caption = labelOf(node);
        return new Placement.Spot(
                new Point(node.getX(), node.getY()),
                node.getWidth(),
                node.getHeight(),
                new Point(node.getX() + caption.x(), node.getY() + caption.y()));
    }

    private static Placement.Route route(ElkEdge edge) {
        ElkEdgeSection section = edge.getSections().get(0);
        List<Point> points = new ArrayList<>(List.of(new Point(section.getStartX(), section.getStartY())));
        section.getBendPoints().forEach(bend -> points.add(new Point(bend.getX(), bend.getY())));
        points.add(new Point(section.getEndX(), section.getEndY()));
        return new Placement.Route(points, labelOf(edge));
    }

    private static Point labelOf(ElkGraphElement owner) {
        return owner.getLabels().stream()
                .map(label -> new Point(label.getX() + LABEL_PADDING, label.getY()))
                .findFirst()
                .orElse(new Point(0, 0));
    }
}
