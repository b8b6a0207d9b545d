package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.diagram.Diagram;
import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import dev.everypath.frontends.internal.report.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Draws a net in its initial marking: places as circles, transitions as boxes. */
public final class NetDiagram {
    private static final int NAME_WIDTH = 40;

    private NetDiagram() {}

    /** Empty if the model is no net. */
    public static Optional<Diagram> of(Checkable model) {
        return model instanceof NetModel net ? Optional.of(draw(net)) : Optional.empty();
    }

    private static Diagram draw(NetModel model) {
        Net net = model.net();
        List<Node> nodes = new ArrayList<>();
        for (Net.Place place : net.places()) {
            String name = model.placeNames().label(nodes.size());
            nodes.add(new Node(
                    Shape.CIRCLE,
                    place.initial() > 0 ? Look.INITIAL : Look.PLAIN,
                    place.initial() > 0 ? List.of(Integer.toString(place.initial())) : List.of(),
                    Wording.shorten(name, NAME_WIDTH),
                    List.of(name)));
        }
        List<Arrow> arrows = new ArrayList<>();
        for (Net.Transition transition : net.transitions()) {
            String name =
                    model.transitionNames().label(nodes.size() - net.places().size());
            addArcs(transition, nodes.size(), arrows);
            nodes.add(new Node(Shape.BOX, Look.END, List.of(Wording.shorten(name, NAME_WIDTH)), "", List.of(name)));
        }
        List<String> notes = arrows.stream().anyMatch(Arrow::inhibits)
                ? List.of("An arc that ends in a ring inhibits its transition.")
                : List.of();
        String title = net.name() + ": " + Wording.count(net.places().size(), "place") + ", "
                + Wording.count(net.transitions().size(), "transition");
        return new Diagram(title, "", notes, List.of(new Panel("", false, nodes, arrows)));
    }

    /** A transition gives back what it needs of a place, plus its change. */
    private static void addArcs(Net.Transition transition, int node, List<Arrow> arrows) {
        Map<Integer, Long> given = new TreeMap<>(transition.change());
        new TreeMap<>(transition.atLeast()).forEach((place, needed) -> {
            given.merge(place, needed, Long::sum);
            if (needed > 0) {
                arrows.add(new Arrow(place, node, Look.PLAIN, weight(needed)));
            }
        });
        new TreeMap<>(transition.fewerThan())
                .forEach((place, count) -> arrows.add(new Arrow(place, node, Look.PLAIN, weight(count), true)));
        given.forEach((place, count) -> {
            if (count > 0) {
                arrows.add(new Arrow(node, place, Look.PLAIN, weight(count)));
            }
        });
    }

    private static List<String> weight(long tokens) {
        return tokens == 1 ? List.of() : List.of(Long.toString(tokens));
    }
}
