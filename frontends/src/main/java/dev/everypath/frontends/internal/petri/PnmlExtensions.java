package dev.everypath.frontends.internal.petri;

import dev.everypath.frontends.internal.source.XmlElement;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Judges what a PNML file holds beyond a plain net. What is known to change the behaviour is refused, what is known not
 * to is passed over, and anything else gets a warning.
 */
final class PnmlExtensions {
    private static final String COLOURS = "coloured nets are not supported; unfold the net to a place/transition net";
    private static final String TIME = "nets with time constraints are not supported";

    private static final Set<String> UNDERSTOOD_ON_NODES = Set.of(
            "name",
            "graphics",
            "toolspecific",
            "orientation",
            "initialMarking",
            "capacity",
            "rate",
            "timed",
            "infiniteServer",
            "priority");
    private static final Set<String> UNDERSTOOD_ON_ARCS = Set.of(
            "name",
            "graphics",
            "toolspecific",
            "inscription",
            "weight",
            "type",
            "arctype",
            "arcType",
            "kind",
            "arcpath",
            "tagged");
    private static final Set<String> UNDERSTOOD_ON_PAGES = Set.of(
            "name",
            "graphics",
            "toolspecific",
            "finalmarkings",
            "labels",
            "token",
            "tokenclass",
            "definition",
            "stategroup",
            "rateparameter",
            "declaration",
            "variables");

    private final Map<String, String> warnings = new LinkedHashMap<>();
    private final Set<String> timings = new HashSet<>();
    private @Nullable String priority;

    static boolean isInterval(String inscription) {
        return inscription.startsWith("[") || inscription.startsWith("(");
    }

    static boolean isPartOfNumber(XmlElement part) {
        return switch (part.name()) {
            case "text", "value" -> part.children().isEmpty();
            case "graphics", "toolspecific" -> true;
            default -> false;
        };
    }

    List<String> warnings() {
        return List.copyOf(warnings.values());
    }

    void checkNetType(XmlElement net) {
        String type = net.attribute("type").orElse("").toLowerCase(Locale.ROOT);
        for (String coloured : List.of("symmetricnet", "highlevelnet", "hlpng", "hlcore")) {
            if (type.contains(coloured)) {
                throw net.unsupported(COLOURS);
            }
        }
    }

    /** Checks a child of a net or page that is no node, arc or page. */
    void checkOther(XmlElement element) {
        if (element.name().toLowerCase(Locale.ROOT).endsWith("arc")) {
            throw element.unsupported(
                    "<" + element.name() + "> is not supported, only normal, inhibitor and read arcs");
        }
        if (element.name().equals("priority")) {
            throw element.unsupported("priorities between transitions are not supported");
        }
        if (element.name().equals("net") || element.name().equals("instance")) {
            throw element.unsupported("subnets and modules are not supported; export the net flattened");
        }
        if (!UNDERSTOOD_ON_PAGES.contains(element.name())) {
            warnUnknown(element);
        }
    }

    /** Checks a node or an arc. */
    void check(XmlElement element) {
        Set<String> understood = element.attribute("source").isPresent() ? UNDERSTOOD_ON_ARCS : UNDERSTOOD_ON_NODES;
        for (XmlElement label : element.children()) {
            switch (label.name()) {
                case "hlinitialMarking", "hlinscription", "condition" -> throw label.unsupported(COLOURS);
                case "delay" -> throw label.unsupported(TIME);
                case "guard", "invariant" -> {}
                default -> {
                    if (!understood.contains(label.name())) {
                        warnUnknown(label);
                    }
                }
            }
        }
        requireNeutral(element, "guard", "true", "guards on transitions are not supported");
        requireNeutral(element, "invariant", "<inf", TIME);
        requireNeutral(element, "urgent", "false", TIME);
        if (PnmlLabels.value(element, "inscription")
                .filter(PnmlExtensions::isInterval)
                .isPresent()) {
            requireNeutral(element, "inscription", "[0,inf)", TIME);
        }
        if (element.name().equals("transition")) {
            checkPriority(element);
            checkTiming(element);
        }
    }

    private static void requireNeutral(XmlElement element, String label, String neutral, String cause) {
        String value = PnmlLabels.value(element, label).orElse(neutral);
        if (!value.replace(" ", "").equals(neutral)) {
            throw element.unsupported(cause + ", and this " + element.name() + " has " + label + " '" + value + "'");
        }
    }

    private void checkPriority(XmlElement transition) {
        String own = PnmlLabels.value(transition, "priority").orElse("none");
        for (XmlElement label : transition.children()) {
            if (label.name().equals("toolspecific")) {
                own = PnmlLabels.value(label, "priority").orElse(own);
            }
        }
        if (priority != null && !priority.equals(own)) {
            throw transition.unsupported("priorities between transitions are not supported; this one has the priority "
                    + own + ", and an earlier one has " + priority);
        }
        priority = own;
    }

    private void checkTiming(XmlElement transition) {
        PnmlLabels.value(transition, "timed").ifPresent(timings::add);
        if (timings.size() > 1) {
            warn(transition, "timed", "timing is ignored, so immediate transitions do not go before timed ones");
        }
    }

    private void warnUnknown(XmlElement element) {
        warn(element, element.name(), "<" + element.name() + "> is not part of a place/transition net, and is ignored");
    }

    private void warn(XmlElement at, String topic, String text) {
        warnings.putIfAbsent(topic, at.source().path() + ":" + at.line() + ": " + text);
    }
}
