package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.page.LabelData;
import dev.everypath.frontends.internal.page.SourceShelf;
import dev.everypath.frontends.internal.report.Captions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The graph around a position of a run: the step that led there, and as much of the next two as can be read. */
final class Neighbourhood {
    private static final List<Integer> MOST_NODES_BY_DEPTH = List.of(8, 12);

    /**
     * A state.
     *
     * @param depth -1 for the one before, 0 for the position itself, and then the steps from there
     * @param label the step by which it was first reached
     * @param route the choices that lead to it from the position
     * @param hidden how many of its steps are not drawn
     */
    record Node(
            int depth,
            @Nullable LabelData label,
            List<String> changes,
            List<Integer> route,
            List<Inspector.Note> notes,
            int hidden) {}

    record Edge(int from, int to, LabelData label) {}

    record Graph(List<Node> nodes, List<Edge> edges) {}

    private record Found(Position position, @Nullable Position parent, List<Integer> route) {}

    private final Inspector inspector;
    private final SourceShelf shelf;
    private final List<Found> found = new ArrayList<>();
    private final Map<Object, Integer> numbers = new HashMap<>();
    private final Map<List<Integer>, Edge> edges = new LinkedHashMap<>();

    Neighbourhood(Inspector inspector, SourceShelf shelf) {
        this.inspector = inspector;
        this.shelf = shelf;
    }

    /** Use an instance once. */
    Graph around(Position here, @Nullable Position previous) {
        add(new Found(here, previous, List.of()));
        boolean drawsPrevious = previous != null && !previous.identity().equals(here.identity());
        if (previous != null && drawsPrevious) {
            connect(add(new Found(previous, null, List.of())), 0, here);
        }
        List<Node> nodes = new ArrayList<>();
        for (int number = 0; number < found.size(); number++) {
            nodes.add(expand(number, drawsPrevious && number == 1));
        }
        return new Graph(nodes, List.copyOf(edges.values()));
    }

    private Node expand(int number, boolean isPrevious) {
        Found node = found.get(number);
        List<Position> next = node.position().next();
        int depth = isPrevious ? -1 : node.route().size();
        int hidden = 0;
        for (int choice = 0; choice < next.size(); choice++) {
            Position target = next.get(choice);
            Integer known = numbers.get(target.identity());
            if (known != null) {
                connect(number, known, target);
            } else if (hasRoomBelow(depth)) {
                List<Integer> route = new ArrayList<>(node.route());
                route.add(choice);
                connect(number, add(new Found(target, node.position(), route)), target);
            } else {
                hidden++;
            }
        }
        StepLabel label = node.position().label();
        return new Node(
                depth,
                label == null ? null : LabelData.of(label, shelf),
                node.parent() == null
                        ? List.of()
                        : Captions.changes(node.position().stepFrom(node.parent())),
                node.route(),
                inspector.notes(node.position(), !next.isEmpty()),
                hidden);
    }

    private boolean hasRoomBelow(int depth) {
        return depth >= 0
                && depth < MOST_NODES_BY_DEPTH.size()
                && found.stream()
                                .filter(node -> node.route().size() == depth + 1)
                                .count()
                        < MOST_NODES_BY_DEPTH.get(depth);
    }

    private int add(Found node) {
        numbers.put(node.position().identity(), found.size());
        found.add(node);
        return found.size() - 1;
    }

    private void connect(int from, int to, Position target) {
        edges.computeIfAbsent(
                List.of(from, to),
                ends -> new Edge(from, to, LabelData.of(Objects.requireNonNull(target.label()), shelf)));
    }
}
