package dev.everypath.frontends.internal.source;

import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * An element of an XML file. Names have no namespace, since editors disagree on it.
 *
 * @param text the element's own text, without the space around it
 * @param line with {@code column}, where the start tag ends
 */
public record XmlElement(
        String name,
        Map<String, String> attributes,
        List<XmlElement> children,
        String text,
        Source source,
        int line,
        int column) {

    public Optional<String> attribute(String key) {
        return Optional.ofNullable(attributes.get(key)).map(String::strip);
    }

    public String requiredAttribute(String key) {
        return attribute(key)
                .filter(value -> !value.isEmpty())
                .orElseThrow(() -> reject("<" + name + "> has no '" + key + "' attribute"));
    }

    /** The child of this name; a second one is refused. */
    public Optional<XmlElement> child(String childName) {
        XmlElement found = null;
        for (XmlElement child : children) {
            if (child.name.equals(childName)) {
                if (found != null) {
                    throw child.reject("<" + name + "> has more than one <" + childName + ">");
                }
                found = child;
            }
        }
        return Optional.ofNullable(found);
    }

    public XmlElement requiredChild(String childName) {
        return child(childName).orElseThrow(() -> reject("<" + name + "> has no <" + childName + ">"));
    }

    /** The error for an element that breaks the rules of its format. */
    public Rejection reject(String cause) {
        return source.reject("schema", start(), cause);
    }

    /** The error for an element that may be right, but asks for something that cannot be checked. */
    public Rejection unsupported(String cause) {
        return source.reject("unsupported-input", start(), cause);
    }

    private int start() {
        return Math.max(0, source.text().lastIndexOf('<', source.offset(line, column) - 2));
    }
}
