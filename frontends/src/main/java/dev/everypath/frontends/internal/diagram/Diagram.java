package dev.everypath.frontends.internal.diagram;

import java.util.List;

/**
 * What a picture shows. Its texts are as the model has them; each writer escapes them.
 *
 * @param caveat why the picture is not the whole; empty if it is
 * @param notes lines that help to read it
 */
public record Diagram(String title, String caveat, List<String> notes, List<Panel> panels) {
    /**
     * A graph that is laid out on its own. Arrows refer to its nodes by index.
     *
     * @param isSequential whether it reads as code does, so that only the arrows that close loops should point upwards; if not, what is as near to the start should be as high
     */
    public record Panel(String title, boolean isSequential, List<Node> nodes, List<Arrow> arrows) {}

    /**
     * A node.
     *
     * @param lines the text inside it
     * @param caption the text beside it, or empty
     * @param details what a pointer over it reveals
     */
    public record Node(Shape shape, Look look, List<String> lines, String caption, List<String> details) {
        /** Where the arrows into initial states come from. */
        public static final Node START = new Node(Shape.POINT, Look.PLAIN, List.of(), "", List.of());
    }

    /** An arrow; one that inhibits ends in a ring. */
    public record Arrow(int from, int to, Look look, List<String> lines, boolean inhibits) {
        public Arrow(int from, int to, Look look, List<String> lines) {
            this(from, to, look, lines, false);
        }
    }

    /** The outline of a node. */
    public enum Shape {
        CARD,
        BOX,
        CIRCLE,
        DOUBLE_CIRCLE,
        POINT
    }

    /** Colours and dashes. They only repeat what the text or the notes say. */
    public enum Look {
        PLAIN("#ffffff", "#475569", false),
        INITIAL("#dbeafe", "#1d4ed8", false),
        END("#e2e8f0", "#475569", false),
        DEADLOCK("#ffedd5", "#c2410c", false),
        VIOLATION("#fee2e2", "#b91c1c", false),
        UNFINISHED("#ffffff", "#64748b", true);

        private final String fill;
        private final String stroke;
        private final boolean isDashed;

        Look(String fill, String stroke, boolean isDashed) {
            this.fill = fill;
            this.stroke = stroke;
            this.isDashed = isDashed;
        }

        public String fill() {
            return fill;
        }

        public String stroke() {
            return stroke;
        }

        public boolean isDashed() {
            return isDashed;
        }
    }
}
