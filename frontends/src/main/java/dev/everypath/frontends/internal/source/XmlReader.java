package dev.everypath.frontends.internal.source;

import dev.everypath.engine.internal.space.Rejection;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Reads XML into a tree that knows its lines. It reads no DTD and no external entity. */
public final class XmlReader {
    public static final int MAX_DEPTH = 1000;

    private record Open(
            Map<String, String> attributes, List<XmlElement> children, StringBuilder text, int line, int column) {}

    private final Source source;
    private final XMLStreamReader xml;

    private XmlReader(Source source) throws XMLStreamException {
        this.source = source;
        this.xml = factory().createXMLStreamReader(new StringReader(withoutDeclaration(source.text())));
    }

    /** The root element. */
    public static XmlElement read(Source source) {
        if (source.text().isBlank()) {
            throw source.reject("syntax", 0, "the file is empty");
        }
        refuseInternalDtd(source);
        try {
            return new XmlReader(source).document();
        } catch (XMLStreamException e) {
            var at = e.getLocation();
            int offset = at == null || at.getLineNumber() < 1
                    ? source.text().length()
                    : source.offset(at.getLineNumber(), at.getColumnNumber());
            String cause = String.valueOf(e.getMessage()).replaceFirst("(?s)^ParseError at .*?Message: ", "");
            throw source.reject("syntax", offset, "this is not well-formed XML: " + cause);
        }
    }

    /** Its entities and default attributes would change what the file says, so it cannot just be passed over. */
    private static void refuseInternalDtd(Source source) {
        int start = source.text().indexOf("<!DOCTYPE");
        if (start >= 0) {
            int end = source.text().indexOf('>', start);
            if (end < 0 || source.text().substring(start, end).contains("[")) {
                throw source.reject("unsupported-input", start, "DTDs are not read; remove this one and its entities");
            }
        }
    }

    private XmlElement document() throws XMLStreamException {
        Deque<Open> open = new ArrayDeque<>();
        open.push(new Open(Map.of(), new ArrayList<>(), new StringBuilder(), 1, 1));
        while (xml.hasNext()) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> open.push(start(open.size()));
                case XMLStreamConstants.END_ELEMENT -> {
                    XmlElement element = end(open.pop());
                    open.element().children().add(element);
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA ->
                    open.element().text().append(xml.getTextCharacters(), xml.getTextStart(), xml.getTextLength());
                case XMLStreamConstants.ENTITY_REFERENCE -> throw rejectHere("entities are not read");
                default -> {}
            }
        }
        return open.element().children().get(0);
    }

    private Open start(int depth) {
        if (depth > MAX_DEPTH) {
            throw rejectHere("elements are nested more than " + MAX_DEPTH + " deep, which is the limit");
        }
        Map<String, String> attributes = new HashMap<>();
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            attributes.put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
        }
        var at = xml.getLocation();
        return new Open(attributes, new ArrayList<>(), new StringBuilder(), at.getLineNumber(), at.getColumnNumber());
    }

    private XmlElement end(Open element) {
        return new XmlElement(
                xml.getLocalName(),
                Map.copyOf(element.attributes()),
                List.copyOf(element.children()),
                element.text().toString().strip(),
                source,
                element.line(),
                element.column());
    }

    private Rejection rejectHere(String cause) {
        var at = xml.getLocation();
        return source.reject("unsupported-input", source.offset(at.getLineNumber(), at.getColumnNumber()), cause);
    }

    private static XMLInputFactory factory() {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        // These limits differ between JDKs. Depth has a limit of its own, and without a DTD no entity can expand.
        factory.setProperty("jdk.xml.maxElementDepth", "0");
        factory.setProperty("jdk.xml.totalEntitySizeLimit", "0");
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", "0");
        return factory;
    }

    /** The text is decoded already; blanking the declaration also forgives the empty lines that get before it. */
    private static String withoutDeclaration(String text) {
        int start = text.indexOf("<?xml ");
        int end = text.indexOf("?>", start) + 2;
        if (start < 0 || end < 2 || !text.substring(0, start).isBlank()) {
            return text;
        }
        StringBuilder blanked = new StringBuilder(text);
        for (int i = start; i < end; i++) {
            blanked.setCharAt(i, text.charAt(i) == '\n' ? '\n' : ' ');
        }
        return blanked.toString();
    }
}
