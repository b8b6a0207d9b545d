package dev.everypath.frontends.internal.petri;

import dev.everypath.frontends.internal.source.XmlElement;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;

/** What a PNML arc does. The core standard has only normal arcs, and each editor marks the others in its own way. */
enum ArcType {
    NORMAL,
    INHIBITOR,
    READ;

    static ArcType of(XmlElement arc) {
        Set<ArcType> types = EnumSet.noneOf(ArcType.class);
        for (String key : arc.attributes().keySet()) {
            note(key, arc.attribute(key).orElseThrow(), arc, types);
        }
        noteMarks(arc, types);
        types.remove(NORMAL);
        if (types.size() > 1) {
            throw arc.reject("this arc is marked both as an inhibitor arc and as a read arc");
        }
        return types.isEmpty() ? NORMAL : types.iterator().next();
    }

    private static void noteMarks(XmlElement element, Set<ArcType> types) {
        note(element.name(), PnmlLabels.content(element), element, types);
        for (XmlElement child : element.children()) {
            if (!child.name().equals("graphics")) {
                noteMarks(child, types);
            }
        }
    }

    private static void note(String key, String value, XmlElement at, Set<ArcType> types) {
        switch (key.toLowerCase(Locale.ROOT)) {
            case "type", "arctype", "kind" -> types.add(named(value, at));
            case "inhibitor", "inhibitorarc", "read", "readarc", "reset", "resetarc" -> {
                if (!value.equalsIgnoreCase("false")) {
                    types.add(named(key, at));
                }
            }
            default -> {}
        }
    }

    private static ArcType named(String name, XmlElement at) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "", "normal", "regular", "ordinary", "timed", "input", "output" -> NORMAL;
            case "inhibitor", "inhibitorarc", "inhibition", "tapninhibitor" -> INHIBITOR;
            case "read", "readarc", "test" -> READ;
            default ->
                throw at.unsupported(
                        "arcs of type '" + name + "' are not supported, only normal, inhibitor and read arcs");
        };
    }
}
