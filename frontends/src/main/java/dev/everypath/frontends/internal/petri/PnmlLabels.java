package dev.everypath.frontends.internal.petri;

import dev.everypath.frontends.internal.source.XmlElement;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Reads the names and numbers on the nodes and arcs of one net, wherever its editor puts them. */
final class PnmlLabels {
    private @Nullable String tokenClass;

    /** A label's content: in {@code <text>} by the standard, in {@code <value>} or {@code value=} by some editors. */
    static String content(XmlElement label) {
        return label.child("text")
                .or(() -> label.child("value"))
                .map(XmlElement::text)
                .or(() -> label.attribute("value"))
                .orElse(label.text());
    }

    /** A label that may also be written as an attribute, as TAPAAL does. */
    static Optional<String> value(XmlElement owner, String label) {
        return owner.child(label)
                .map(PnmlLabels::content)
                .or(() -> owner.attribute(label))
                .filter(text -> !text.isEmpty());
    }

    static Optional<String> name(XmlElement node) {
        return value(node, "name").map(name -> name.replace('\n', ' '));
    }

    int weight(XmlElement arc) {
        Optional<Integer> weight = count(arc, "weight", 1);
        boolean isInterval =
                value(arc, "inscription").filter(PnmlExtensions::isInterval).isPresent();
        if (weight.isPresent() && arc.child("inscription").isEmpty()) {
            return weight.get();
        }
        Optional<Integer> inscribed = isInterval ? Optional.empty() : count(arc, "inscription", 1);
        if (weight.isPresent() && inscribed.isPresent() && !weight.equals(inscribed)) {
            throw arc.reject("this arc has two weights, " + weight.get() + " and " + inscribed.get());
        }
        return inscribed.or(() -> weight).orElse(1);
    }

    Optional<Integer> count(XmlElement owner, String label, int min) {
        XmlElement at = owner.child(label).orElse(owner);
        for (XmlElement part : at.name().equals(label) ? at.children() : List.<XmlElement>of()) {
            if (!PnmlExtensions.isPartOfNumber(part)) {
                throw part.unsupported("<" + label + "> holds <" + part.name() + ">, but only a number is supported");
            }
        }
        return value(owner, label).map(text -> number(at, label, withoutTokenClass(at, text), min));
    }

    /** PIPE writes {@code Default,2}, and {@code Default,2,Red,0} once a second class of tokens is defined. */
    private String withoutTokenClass(XmlElement at, String text) {
        String[] parts = text.split(",", -1);
        if (parts.length % 2 != 0 || parts[0].isEmpty() || !Character.isLetter(parts[0].charAt(0))) {
            return text;
        }
        String count = "0";
        for (int i = 0; i < parts.length; i += 2) {
            if (!parts[i + 1].strip().equals("0")) {
                String name = parts[i].strip();
                if (tokenClass != null && !tokenClass.equals(name)) {
                    throw at.unsupported("coloured nets are not supported, and this one has tokens of the classes '"
                            + tokenClass + "' and '" + name + "'");
                }
                tokenClass = name;
                count = parts[i + 1].strip();
            }
        }
        return count;
    }

    private static int number(XmlElement at, String label, String text, int min) {
        int number;
        try {
            number = Integer.parseInt(text);
        } catch (NumberFormatException notANumber) {
            number = Integer.MIN_VALUE;
        }
        if (number < min) {
            throw at.reject("the " + label + " must be a whole number from " + min + " to " + Integer.MAX_VALUE
                    + ", but it is '" + text + "'");
        }
        return number;
    }
}
