package dev.everypath.frontends.internal.diagram;

import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import dev.everypath.frontends.internal.diagram.NearestStates.Ending;
import dev.everypath.frontends.internal.diagram.NearestStates.Link;
import dev.everypath.frontends.internal.diagram.NearestStates.Vertex;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Draws a {@link NearestStates}: a card for each state, and one arrow for all steps between the same two. */
public final class StateDiagram {
    private static final int MOST_STEPS_ON_AN_ARROW = 4;
    private static final int MOST_FAILURES = 4;
    private static final int STEP_WIDTH = 48;
    private static final int FAILURE_WIDTH = 72;

    private final NearestStates graph;
    private final StateCards cards;
    private final List<Node> nodes = new ArrayList<>(List.of(Node.START));

    private record Route(int from, int to, boolean fails) {}

    private StateDiagram(NearestStates graph) {
        this.graph = graph;
        this.cards = new StateCards(
                graph.vertices().stream().map(vertex -> vertex.state).toList());
    }

    public static Diagram of(String modelName, NearestStates graph) {
        StateDiagram diagram = new StateDiagram(graph);
        graph.vertices().forEach(diagram::addCard);
        List<Arrow> arrows = diagram.arrows();
        long steps = graph.links().stream()
                .filter(link -> link.from() != NearestStates.BEFORE_START)
                .count();
        String title = modelName + ": " + Wording.count(graph.vertices().size(), "state") + ", "
                + Wording.count(steps, "step");
        return new Diagram(
                title, diagram.caveat(), diagram.cards.notes(), List.of(new Panel("", false, diagram.nodes, arrows)));
    }

    private String caveat() {
        if (graph.isCancelled()) {
            return "Incomplete: the search was interrupted.";
        } else if (graph.isOverBudget()) {
            return "Incomplete: the model has more than "
                    + Wording.count(graph.vertices().size(), "state")
                    + ". These are the nearest to the start; raise --budget-states for more.";
        } else if (graph.modelError().isPresent()) {
            return "Incomplete: where the model fails, other steps may be missing.";
        }
        return graph.vertices().stream().anyMatch(vertex -> vertex.ending == Ending.BEYOND_BOUNDS)
                ? "Incomplete: no step is taken from a state beyond the model's own bounds."
                : "";
    }

    private void addCard(Vertex vertex) {
        List<String> lines = new ArrayList<>(cards.lines(vertex.state));
        if (vertex.isInitial) {
            lines.add("[initial]");
        }
        Wording.atMost(MOST_FAILURES, vertex.violations).forEach(violation -> lines.add(mark(violation)));
        switch (vertex.ending) {
            case PROPER -> lines.add("[end]");
            case DEADLOCK -> lines.add("[deadlock]");
            case BEYOND_BOUNDS -> lines.add("[beyond the bounds]");
            case NOT_EXPLORED -> lines.add("[not explored]");
            case NONE -> {}
        }
        if (vertex.stepsNotDrawn > 0) {
            lines.add(mark(Wording.count(vertex.stepsNotDrawn, "step") + " not drawn"));
        }
        nodes.add(new Node(Shape.CARD, look(vertex), lines, "", cards.details(vertex.state)));
    }

    private static Look look(Vertex vertex) {
        if (!vertex.violations.isEmpty()) {
            return Look.VIOLATION;
        } else if (vertex.ending == Ending.DEADLOCK) {
            return Look.DEADLOCK;
        } else if (vertex.isInitial) {
            return Look.INITIAL;
        } else if (vertex.ending == Ending.PROPER) {
            return Look.END;
        }
        return vertex.ending == Ending.NONE && vertex.stepsNotDrawn == 0 ? Look.PLAIN : Look.UNFINISHED;
    }

    private List<Arrow> arrows() {
        Map<Route, Set<List<String>>> routes = new LinkedHashMap<>();
        for (Link link : graph.links()) {
            List<String> failures = Wording.atMost(MOST_FAILURES, link.failures()).stream()
                    .map(StateDiagram::mark)
                    .toList();
            List<String> lines = new ArrayList<>(label(link.steps()));
            int to = link.to() + 1;
            if (link.to() == NearestStates.NOWHERE) {
                to = nodes.size();
                nodes.add(new Node(Shape.CARD, Look.VIOLATION, failures, "", link.failures()));
            } else {
                lines.addAll(failures);
            }
            routes.computeIfAbsent(new Route(link.from() + 1, to, !failures.isEmpty()), route -> new LinkedHashSet<>())
                    .add(lines);
        }
        List<Arrow> arrows = new ArrayList<>();
        routes.forEach((route, steps) -> {
            List<String> lines = new ArrayList<>();
            steps.stream().limit(MOST_STEPS_ON_AN_ARROW).forEach(lines::addAll);
            if (steps.size() > MOST_STEPS_ON_AN_ARROW) {
                lines.add("and " + Wording.number(steps.size() - MOST_STEPS_ON_AN_ARROW) + " more");
            }
            arrows.add(new Arrow(route.from(), route.to(), route.fails() ? Look.VIOLATION : Look.PLAIN, lines));
        });
        return arrows;
    }

    /** An atomic sequence is known by its first step. */
    private static List<String> label(List<StepLabel> steps) {
        if (steps.isEmpty() || words(steps.get(0)).isEmpty()) {
            return List.of();
        }
        String first = Wording.shorten(words(steps.get(0)) + (steps.size() > 1 ? "; ..." : ""), STEP_WIDTH);
        StepLabel partner = steps.get(0).partner();
        return partner == null ? List.of(first) : List.of(first, Wording.shorten("with " + words(partner), STEP_WIDTH));
    }

    private static String words(StepLabel step) {
        return (step.process() + " " + step.command()).strip();
    }

    private static String mark(String text) {
        return "[" + Wording.shorten(text, FAILURE_WIDTH) + "]";
    }
}
