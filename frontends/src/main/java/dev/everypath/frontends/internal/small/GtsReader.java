package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;

/** Reads a .gts file: a node, a transition or a comment on each line. */
public final class GtsReader {
    private static final String COMMENT = "//";

    private final Scanner in;
    private final Graph.Builder graph = new Graph.Builder();

    private GtsReader(Source source) {
        this.in = new Scanner(source, false);
    }

    public static Checkable read(Source source) {
        return new GraphFile(new GtsReader(source).file(), source, GraphFile.Syntax.GTS);
    }

    public static boolean recognises(Source source) {
        Scanner in = new Scanner(source);
        in.skipComments(COMMENT);
        return in.acceptWord("NODE", GtsReader::isNamePart);
    }

    private static boolean isNamePart(int c) {
        return !Scanner.isSpace(c) && c != '(' && c != ')';
    }

    private Graph file() {
        while (!in.atEnd()) {
            if (keyword("NODE")) {
                node();
            } else if (keyword("TRANS")) {
                transition();
            } else if (!in.sees(COMMENT) && !in.sees("\n")) {
                throw in.expected("NODE, TRANS or a // comment");
            }
            in.skipComments(COMMENT);
            if (!in.accept("\n") && !in.atEnd()) {
                throw in.expected("the end of the line");
            }
        }
        return graph.build();
    }

    private void node() {
        boolean initial = false;
        do {
            while (keyword("INITIAL")) {
                initial = true;
            }
        } while (keyword("ACCEPTING"));
        int start = in.offset();
        String name = in.word(GtsReader::isNamePart, "the node's name");
        int node = graph.states().size();
        if (graph.states().intern(name) != node) {
            throw in.meaningless(start, "the node " + Scanner.quote(name) + " is declared twice");
        } else if (initial) {
            graph.initial(node);
        }
        if (!in.accept("(")) {
            throw in.expected("the node's labels, as in (p, q) or ()");
        }
        while (!in.accept(")")) {
            if (!in.accept(",")) {
                graph.label(node, graph.propositions().intern(label()));
            }
        }
    }

    /** No formula could name a label with a hidden space in it, and the one that was meant would be false. */
    private String label() {
        return in.word(c -> isNamePart(c) && c != ',' && !Scanner.isInvisible(c), "a label or ')'");
    }

    private void transition() {
        int line = in.line();
        int from = declared();
        if (!keyword("->")) {
            throw in.sees("->") ? in.malformed(in.offset(), "'->' needs a space on each side") : in.expected("'->'");
        }
        graph.edge(from, Graph.NO_ACTION, declared(), line);
    }

    private int declared() {
        int start = in.offset();
        String name = in.word(GtsReader::isNamePart, "a node's name");
        int node = graph.states().find(name);
        if (node == NameTable.UNKNOWN) {
            String hint = name.contains("->")
                    ? "; '->' needs a space on each side"
                    : Spelling.didYouMean(name, graph.states());
            throw in.meaningless(start, "no node " + Scanner.quote(name) + " is declared above this line" + hint);
        }
        return node;
    }

    private boolean keyword(String word) {
        return in.acceptWord(word, GtsReader::isNamePart);
    }
}
