package dev.everypath.cli.internal.svg;

import java.util.List;

/** Where the parts of one panel lie, in the order of its nodes and its arrows. */
record Placement(double width, double height, List<Spot> nodes, List<Route> arrows) {
    record Point(double x, double y) {}

    /** A node's box, and the top left corner of its caption. */
    record Spot(Point corner, double width, double height, Point caption) {
        Point centre() {
            return new Point(corner.x() + width / 2, corner.y() + height / 2);
        }
    }

    /** An arrow's start, bends and end, and the top left corner of its label. */
    record Route(List<Point> points, Point label) {}
}
