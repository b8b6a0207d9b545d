package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;
import dev.everypath.frontends.internal.source.XmlElement;
import dev.everypath.frontends.internal.source.XmlReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a place/transition net from PNML, as the standard has it and as editors save it. */
public final class PnmlReader {
    private final PnmlLabels labels = new PnmlLabels();
    private final PnmlExtensions extensions = new PnmlExtensions();
    private final Map<String, XmlElement> nodes = new LinkedHashMap<>();
    private final List<XmlElement> arcElements = new ArrayList<>();
    private final List<Net.Place> places = new ArrayList<>();
    private final Map<String, Integer> placeIndices = new HashMap<>();
    private final Map<Integer, Integer> capacities = new HashMap<>();
    private final Map<String, Arcs> arcsOfTransitions = new HashMap<>();

    private PnmlReader() {}

    public static Checkable read(Source source) {
        PnmlReader reader = new PnmlReader();
        Net net = reader.net(onlyNet(XmlReader.read(source)));
        return new NetModel(net, source, reader.extensions.warnings(), false);
    }

    private static XmlElement onlyNet(XmlElement root) {
        if (root.name().equals("property-set")) {
            throw root.reject("this file holds formulas, not a net; give it with --properties, after the net");
        }
        if (!root.name().equals("pnml")) {
            throw root.reject("expected <pnml>, but the file starts with <" + root.name() + ">");
        }
        return root.requiredChild("net");
    }

    private Net net(XmlElement net) {
        extensions.checkNetType(net);
        collect(net);
        if (places.isEmpty() && arcsOfTransitions.isEmpty()) {
            throw net.reject("the net has no place and no transition");
        }
        arcElements.forEach(this::connect);
        List<Net.Transition> transitions = new ArrayList<>();
        nodes.forEach((id, node) -> {
            Arcs arcs = arcsOfTransitions.get(id);
            if (arcs != null) {
                arcs.respect(capacities);
                Origin origin = new Origin(node.source().path(), node.line(), id);
                transitions.add(arcs.toTransition(id, PnmlLabels.name(node).orElse(id), origin));
            }
        });
        return new Net(PnmlLabels.name(net).orElse(net.source().baseName()), places, transitions);
    }

    /** Pages only arrange a net for its reader. */
    private void collect(XmlElement page) {
        for (XmlElement element : page.children()) {
            switch (element.name()) {
                case "page" -> collect(element);
                case "place" -> place(element);
                case "transition" -> arcsOfTransitions.put(declare(element), new Arcs());
                case "referencePlace", "referenceTransition" -> declare(element);
                case "arc", "inputArc", "outputArc", "inhibitorArc" -> arcElements.add(element);
                default -> extensions.checkOther(element);
            }
        }
    }

    private String declare(XmlElement node) {
        String id = node.requiredAttribute("id");
        XmlElement other = nodes.putIfAbsent(id, node);
        if (other != null) {
            throw node.reject("the " + other.name() + " on line " + other.line() + " has the id '" + id + "' too");
        }
        extensions.check(node);
        return id;
    }

    private void place(XmlElement place) {
        String id = declare(place);
        int initial = labels.count(place, "initialMarking", 0).orElse(0);
        int capacity = labels.count(place, "capacity", 0).orElse(0);
        if (capacity > 0) {
            if (initial > capacity) {
                throw place.reject("'" + id + "' starts with " + initial + " tokens, but its capacity is " + capacity);
            }
            capacities.put(places.size(), capacity);
        }
        placeIndices.put(id, places.size());
        places.add(new Net.Place(id, PnmlLabels.name(place).orElse(id), initial, Net.NO_LIMIT));
    }

    private void connect(XmlElement arc) {
        extensions.check(arc);
        String source = resolve(arc, "source");
        String target = resolve(arc, "target");
        boolean isInput = placeIndices.containsKey(source);
        Integer place = placeIndices.get(isInput ? source : target);
        Arcs arcs = arcsOfTransitions.get(isInput ? target : source);
        if (place == null || arcs == null) {
            throw arc.reject("an arc joins a place and a transition, but '" + source + "' and '" + target
                    + "' are both " + (isInput ? "places" : "transitions"));
        }
        ArcType type = ArcType.of(arc);
        int weight = labels.weight(arc);
        if (!isInput && type != ArcType.NORMAL) {
            throw arc.reject("an inhibitor or read arc leads from a place to a transition, not the other way");
        } else if (!isInput) {
            arcs.give(place, weight);
        } else if (type == ArcType.INHIBITOR) {
            arcs.inhibit(place, weight);
        } else if (type == ArcType.READ) {
            arcs.read(place, weight);
        } else {
            arcs.take(place, weight);
        }
    }

    /** The id of the place or transition that an attribute names, through any reference nodes. */
    private String resolve(XmlElement arc, String attribute) {
        XmlElement node = follow(arc, attribute);
        for (int hops = 0; node.name().startsWith("reference"); hops++) {
            XmlElement target = follow(node, "ref");
            if (hops > nodes.size()) {
                throw node.reject("these references lead in a circle");
            }
            if (isPlace(target) != isPlace(node)) {
                throw node.reject("a <" + node.name() + "> cannot refer to a <" + target.name() + ">");
            }
            node = target;
        }
        return node.requiredAttribute("id");
    }

    private XmlElement follow(XmlElement from, String attribute) {
        String id = from.requiredAttribute(attribute);
        XmlElement node = nodes.get(id);
        if (node == null) {
            throw from.reject("the " + attribute + " '" + id + "' is not the id of a place or transition"
                    + Spelling.didYouMean(id, nodes.keySet()));
        }
        return node;
    }

    private static boolean isPlace(XmlElement node) {
        return node.name().equals("place") || node.name().equals("referencePlace");
    }
}
