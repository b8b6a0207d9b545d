package dev.everypath.cli.internal.svg;

import dev.everypath.cli.internal.svg.Placement.Point;
import dev.everypath.cli.internal.svg.Placement.Route;
import dev.everypath.cli.internal.svg.Placement.Spot;
import dev.everypath.frontends.internal.diagram.Diagram;
import dev.everypath.frontends.internal.diagram.Diagram.Arrow;
import dev.everypath.frontends.internal.diagram.Diagram.Look;
import dev.everypath.frontends.internal.diagram.Diagram.Node;
import dev.everypath.frontends.internal.diagram.Diagram.Panel;
import dev.everypath.frontends.internal.diagram.Diagram.Shape;
import dev.everypath.frontends.internal.export.Markup;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Draws a diagram: its heading, and below that its panels side by side. It has no script and no style sheet. */
public final class Svg {
    /** More nodes than this are refused. */
    public static final int MOST_NODES = 1500;

    /** Of {@link TopDown#work}. A layout of this size takes about ten seconds. */
    private static final int MOST_WORK = 6000;

    private static final double MARGIN = 16;
    private static final double BETWEEN_PANELS = 40;
    private static final double CORNER = 8;
    private static final double BASELINE = 11.5;
    private static final String INK = "#0f172a";
    private static final String BOLD = " font-weight=\"bold\"";

    private final StringBuilder body = new StringBuilder();
    private double width;
    private double height = MARGIN;

    private Svg() {}

    /** Whether the diagram can be laid out while somebody waits. The answer is quick. */
    public static boolean fits(Diagram diagram) {
        return diagram.panels().stream()
                                .mapToLong(panel -> panel.nodes().size())
                                .sum()
                        <= MOST_NODES
                && diagram.panels().stream()
                                .mapToLong(panel -> new TopDown(panel).work())
                                .sum()
                        <= MOST_WORK;
    }

    /** The whole document, for a diagram that {@link #fits}. */
    public static String of(Diagram diagram) {
        Svg svg = new Svg();
        svg.heading(List.of(diagram.title()), INK, BOLD);
        svg.heading(diagram.caveat().isEmpty() ? List.of() : List.of(diagram.caveat()), Look.VIOLATION.stroke(), BOLD);
        svg.heading(diagram.notes(), Look.PLAIN.stroke(), "");
        svg.panels(diagram.panels());
        return svg.document(diagram.title());
    }

    private String document(String title) {
        String size = "width=\"" + number(width + MARGIN) + "\" height=\"" + number(height + MARGIN) + "\"";
        StringBuilder markers = new StringBuilder();
        for (Look look : List.of(Look.PLAIN, Look.VIOLATION)) {
            markers.append(marker(look.name(), "<path d=\"M1 1L10 5L1 9z\" fill=\"" + look.stroke() + "\"/>"));
        }
        markers.append(marker("RING", "<circle cx=\"5\" cy=\"5\" r=\"4\"" + paint(Look.PLAIN) + "/>"));
        return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" " + size
                + " viewBox=\"0 0 "
                + number(width + MARGIN) + " " + number(height + MARGIN)
                + "\" font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"" + Lettering.SIZE
                + "\">\n"
                + "<title>" + Markup.xml(title) + "</title>\n<defs>\n" + markers + "</defs>\n<rect " + size
                + " fill=\"#ffffff\"/>\n" + body + "</svg>\n";
    }

    private static String marker(String id, String shape) {
        return "<marker id=\"" + id
                + "\" markerUnits=\"userSpaceOnUse\" markerWidth=\"10\" markerHeight=\"10\" refX=\"9.5\" refY=\"5\" orient=\"auto\">"
                + shape + "</marker>\n";
    }

    private void heading(List<String> lines, String colour, String style) {
        text(lines, new Point(MARGIN, height), colour, style);
        width = Math.max(width, MARGIN + Lettering.width(lines));
        height += Lettering.height(lines);
    }

    private void panels(List<Panel> panels) {
        double left = MARGIN;
        double top = height + MARGIN;
        for (Panel panel : panels) {
            List<String> title = panel.title().isEmpty() ? List.of() : List.of(panel.title());
            Placement placement = ElkLayout.of(panel);
            text(title, new Point(left, top), INK, BOLD);
            body.append("<g transform=\"translate(" + number(left) + " " + number(top + Lettering.height(title))
                    + ")\">\n");
            draw(panel, placement);
            body.append("</g>\n");
            left += Math.max(placement.width(), Lettering.width(title));
            width = Math.max(width, left);
            height = Math.max(height, top + Lettering.height(title) + placement.height());
            left += BETWEEN_PANELS;
        }
    }

    /** Nodes come after the lines, and labels last, so that nothing runs over a word. */
    private void draw(Panel panel, Placement placement) {
        for (int i = 0; i < panel.arrows().size(); i++) {
            Arrow arrow = panel.arrows().get(i);
            List<Point> points = new ArrayList<>(placement.arrows().get(i).points());
            reachOutline(
                    points,
                    0,
                    1,
                    panel.nodes().get(arrow.from()),
                    placement.nodes().get(arrow.from()));
            reachOutline(
                    points,
                    points.size() - 1,
                    points.size() - 2,
                    panel.nodes().get(arrow.to()),
                    placement.nodes().get(arrow.to()));
            line(arrow, points);
        }
        for (int i = 0; i < panel.nodes().size(); i++) {
            node(panel.nodes().get(i), placement.nodes().get(i));
        }
        for (int i = 0; i < panel.arrows().size(); i++) {
            label(panel.arrows().get(i), placement.arrows().get(i));
        }
    }

    /** To ELK every node is a box, so a line to a circle must go on until it touches. */
    private static void reachOutline(List<Point> points, int end, int neighbour, Node node, Spot spot) {
        if (node.shape() == Shape.CARD || node.shape() == Shape.BOX) {
            return;
        }
        Point tip = points.get(end);
        Point centre = spot.centre();
        boolean isVertical = Math.abs(tip.x() - points.get(neighbour).x())
                < Math.abs(tip.y() - points.get(neighbour).y());
        double aside = isVertical ? tip.x() - centre.x() : tip.y() - centre.y();
        double depth = Math.sqrt(Math.max(0, spot.width() * spot.width() / 4 - aside * aside));
        points.set(
                end,
                isVertical
                        ? new Point(tip.x(), centre.y() + Math.copySign(depth, tip.y() - centre.y()))
                        : new Point(centre.x() + Math.copySign(depth, tip.x() - centre.x()), tip.y()));
    }

    private void line(Arrow arrow, List<Point> points) {
        StringBuilder path = new StringBuilder("M" + pair(points.get(0)));
        for (int i = 1; i < points.size() - 1; i++) {
            Point bend = points.get(i);
            path.append("L" + pair(towards(bend, points.get(i - 1))) + "Q" + pair(bend) + " "
                    + pair(towards(bend, points.get(i + 1))));
        }
        path.append("L" + pair(points.get(points.size() - 1)));
        Look head = arrow.look() == Look.VIOLATION ? Look.VIOLATION : Look.PLAIN;
        body.append("<path d=\"" + path + "\" fill=\"none\"" + stroke(arrow.look()) + " marker-end=\"url(#"
                + (arrow.inhibits() ? "RING" : head.name()) + ")\"/>\n");
    }

    /** Where the rounding of a bend begins or ends. */
    private static Point towards(Point bend, Point other) {
        double length = Math.hypot(other.x() - bend.x(), other.y() - bend.y());
        double share = Math.min(0.5, CORNER / length);
        return new Point(bend.x() + share * (other.x() - bend.x()), bend.y() + share * (other.y() - bend.y()));
    }

    private void node(Node node, Spot spot) {
        body.append("<g>");
        if (!node.details().isEmpty()) {
            body.append("<title>" + Markup.xml(String.join("\n", node.details())) + "</title>");
        }
        String paint = paint(node.look());
        switch (node.shape()) {
            case POINT -> circle(spot, 0, " fill=\"" + node.look().stroke() + "\"");
            case CIRCLE -> circle(spot, 0, paint);
            case DOUBLE_CIRCLE -> {
                circle(spot, 0, paint);
                circle(spot, 3, paint);
            }
            case BOX -> rectangle(spot.corner(), spot.width(), spot.height(), paint);
            case CARD -> rectangle(spot.corner(), spot.width(), spot.height(), " rx=\"6\"" + paint);
        }
        Point centre = spot.centre();
        text(
                node.lines(),
                new Point(
                        centre.x() - Lettering.width(node.lines()) / 2,
                        centre.y() - Lettering.height(node.lines()) / 2),
                INK,
                "");
        text(node.caption().isEmpty() ? List.of() : List.of(node.caption()), spot.caption(), INK, "");
        body.append("</g>\n");
    }

    private void label(Arrow arrow, Route route) {
        if (!arrow.lines().isEmpty()) {
            rectangle(
                    new Point(
                            route.label().x() - ElkLayout.LABEL_PADDING,
                            route.label().y()),
                    Lettering.width(arrow.lines()) + 2 * ElkLayout.LABEL_PADDING,
                    Lettering.height(arrow.lines()),
                    " rx=\"3\" fill=\"#eef2f7\"");
            text(
                    arrow.lines(),
                    route.label(),
                    arrow.look() == Look.VIOLATION ? arrow.look().stroke() : INK,
                    " font-style=\"italic\"");
        }
    }

    private void circle(Spot spot, double inset, String paint) {
        body.append("<circle cx=\"" + number(spot.centre().x()) + "\" cy=\""
                + number(spot.centre().y()) + "\" r=\"" + number(spot.width() / 2 - inset) + "\"" + paint + "/>");
    }

    private void rectangle(Point corner, double across, double down, String paint) {
        body.append("<rect" + at(corner.x(), corner.y()) + " width=\"" + number(across) + "\" height=\"" + number(down)
                + "\"" + paint + "/>");
    }

    private void text(List<String> lines, Point corner, String colour, String style) {
        for (int i = 0; i < lines.size(); i++) {
            body.append("<text" + at(corner.x(), corner.y() + i * Lettering.LINE_HEIGHT + BASELINE) + " fill=\""
                    + colour + "\"" + style + (lines.get(i).contains("  ") ? " xml:space=\"preserve\">" : ">")
                    + Markup.xml(Markup.line(lines.get(i))) + "</text>\n");
        }
    }

    private static String paint(Look look) {
        return " fill=\"" + look.fill() + "\"" + stroke(look);
    }

    private static String stroke(Look look) {
        return " stroke=\"" + look.stroke() + "\"" + (look.isDashed() ? " stroke-dasharray=\"5 3\"" : "");
    }

    private static String at(double x, double y) {
        return " x=\"" + number(x) + "\" y=\"" + number(y) + "\"";
    }

    private static String pair(Point point) {
        return number(point.x()) + " " + number(point.y());
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 10), 1)
                .stripTrailingZeros()
                .toPlainString();
    }
}
