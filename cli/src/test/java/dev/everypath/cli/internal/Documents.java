package dev.everypath.cli.internal;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;

/** Reads what the exports write, and has a model that makes it hard for them. */
final class Documents {
    /** Its action's argument, its message and its failure all hold text that means something in some format. */
    static final String AWKWARD = """
            import dev.everypath.dsl.*;
            import java.util.List;

            @Model
            class Awkward {
                record Note(int from, int to, String text) implements Addressed {}

                final Network<Note> net = Network.unordered();
                String seen = "";

                List<String> texts() { return List.of("end;#35;%%<b>&lt;]]>", "\\0\\uffff\\ud800\\n\\"\\\\N{0}"); }

                @Action boolean post(@From("texts") String text) {
                    if (!net.messages().isEmpty() || seen.isEmpty() != text.startsWith("end")) return false;
                    net.send(new Note(0, 1, text));
                    return true;
                }

                @Action void take(@From("net") Note note) {
                    net.receive(note);
                    assert seen.isEmpty() : note.text();
                    seen = note.text();
                }
            }
            """;

    private Documents() {}

    /** The elements of this name. The text must be well formed. */
    static List<Element> elements(String xml, String name) {
        try {
            NodeList found = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(new InputSource(new StringReader(xml)))
                    .getElementsByTagName(name);
            return IntStream.range(0, found.getLength())
                    .mapToObj(i -> (Element) found.item(i))
                    .toList();
        } catch (IOException | ParserConfigurationException | SAXException e) {
            throw new AssertionError(xml, e);
        }
    }

    static List<String> texts(String xml, String name) {
        return elements(xml, name).stream().map(Element::getTextContent).toList();
    }
}
