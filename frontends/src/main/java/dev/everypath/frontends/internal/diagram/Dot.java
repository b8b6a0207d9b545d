package dev.everypath.frontends.internal.diagram;

import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import dev.everypath.frontends.internal.export.Markup;
import dev.everypath.frontends.internal.report.Wording;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes for Graphviz. */
public final class Dot {
    /** Graphviz reads the entities of HTML even in a plain label. */
    private static final Pattern ENTITY = Pattern.compile("&(?=#?\\w*;)");

    /** Older versions of Graphviz refuse a string of over 16,384 bytes. */
    private static final int LONGEST_TOOLTIP = 1000;

    private Dot() {}

    /** Text for use between double quotes. */
    public static String escape(String text) {
        return ENTITY.matcher(Markup.line(text).replace("\\", "\\\\").replace("\"", "\\\""))
                .replaceAll("&amp;");
    }

    public static String quote(String text) {
        return '"' + escape(text) + '"';
    }

    public static void write(Diagram diagram, Writer out) throws IOException {
        List<String> heading = new ArrayList<>(List.of(diagram.title()));
        if (!diagram.caveat().isEmpty()) {
            heading.add(diagram.caveat());
        }
        heading.addAll(diagram.notes());
        out.write("digraph {\n  graph [fontname=monospace, fontsize=12, labelloc=t, labeljust=l, label="
                + flushLeft(heading) + "];\n");
        out.write("  node [fontname=monospace, fontsize=10];\n  edge [fontname=monospace, fontsize=10];\n");
        int first = 0;
        for (Panel panel : diagram.panels()) {
            if (panel.title().isEmpty()) {
                write(panel, first, "  ", out);
            } else {
                out.write("  subgraph cluster" + first + " {\n    label=" + quote(panel.title()) + ";\n");
                write(panel, first, "    ", out);
                out.write("  }\n");
            }
            first += panel.nodes().size();
        }
        out.write("}\n");
    }

    private static void write(Panel panel, int first, String indent, Writer out) throws IOException {
        for (int i = 0; i < panel.nodes().size(); i++) {
            out.write(indent + "n" + (first + i) + attributes(panel.nodes().get(i)) + ";\n");
        }
        for (Arrow arrow : panel.arrows()) {
            out.write(
                    indent + "n" + (first + arrow.from()) + " -> n" + (first + arrow.to()) + attributes(arrow) + ";\n");
        }
    }

    private static String attributes(Node node) {
        if (node.shape() == Shape.POINT) {
            return " [shape=point]";
        }
        StringJoiner attributes = new StringJoiner(", ", " [", "]");
        boolean isCard = node.shape() == Shape.CARD;
        attributes.add("label=" + (isCard ? flushLeft(node.lines()) : quote(String.join(" ", node.lines()))));
        attributes.add("shape="
                + switch (node.shape()) {
                    case CIRCLE -> "circle";
                    case DOUBLE_CIRCLE -> "doublecircle";
                    default -> "box";
                });
        Look look = node.look();
        attributes.add("style=\"filled" + (isCard ? ",rounded" : "") + (look.isDashed() ? ",dashed\"" : "\""));
        attributes.add("fillcolor=" + quote(look.fill())).add("color=" + quote(look.stroke()));
        if (!node.caption().isEmpty()) {
            attributes.add("xlabel=" + quote(node.caption()));
        }
        if (!node.details().isEmpty()) {
            attributes.add("tooltip=" + quote(Wording.shorten(String.join(", ", node.details()), LONGEST_TOOLTIP)));
        }
        return attributes.toString();
    }

    private static String attributes(Arrow arrow) {
        StringJoiner attributes = new StringJoiner(", ", " [", "]").setEmptyValue("");
        if (!arrow.lines().isEmpty()) {
            attributes.add("label=" + flushLeft(arrow.lines()));
        }
        if (arrow.look().isDashed()) {
            attributes.add("style=dashed");
        } else if (arrow.look() != Look.PLAIN) {
            attributes
                    .add("color=" + quote(arrow.look().stroke()))
                    .add("fontcolor=" + quote(arrow.look().stroke()));
        }
        if (arrow.inhibits()) {
            attributes.add("arrowhead=odot");
        }
        return attributes.toString();
    }

    private static String flushLeft(List<String> lines) {
        return lines.stream().map(line -> escape(line) + "\\l").collect(Collectors.joining("", "\"", "\""));
    }
}
