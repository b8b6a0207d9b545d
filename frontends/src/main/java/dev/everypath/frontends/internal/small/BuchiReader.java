package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.source.Source;
import java.util.BitSet;

/** Reads a .buchi file: two automata over one alphabet. */
public final class BuchiReader {
    private static final String RESERVED = ",(){}[]<>\n";

    private final Scanner in;
    private final NameTable letters = new NameTable();

    private BuchiReader(Source source) {
        this.in = new Scanner(source);
    }

    public static Checkable read(Source source) {
        BuchiReader reader = new BuchiReader(source);
        BuchiProduct.Factor first = reader.automaton("the first");
        BuchiProduct.Factor second = reader.automaton("the second");
        if (!reader.in.atEnd()) {
            throw reader.in.expected("nothing after the second automaton");
        }
        return new BuchiProduct(source, first, second);
    }

    public static boolean recognises(Source source) {
        return new Scanner(source).seesBefore("{", "<");
    }

    private BuchiProduct.Factor automaton(String which) {
        Graph.Builder graph = new Graph.Builder(letters);
        BitSet accepting = new BitSet();
        open("{", which + " of two automata");
        open("<", "the initial states");
        in.list(">", () -> graph.initial(state(graph)));
        open("[", "the accepting states");
        in.list("]", () -> accepting.set(state(graph)));
        while (!in.accept("}")) {
            int line = in.line();
            if (!in.accept("(")) {
                throw in.expected("'}' or a transition, as in (source, letter, target)");
            }
            int from = state(graph);
            in.expect(",");
            int letter = letters.intern(text("a letter"));
            in.expect(",");
            graph.edge(from, letter, state(graph), line);
            in.expect(")");
        }
        return new BuchiProduct.Factor(graph.build(), accepting);
    }

    private void open(String bracket, String what) {
        if (!in.accept(bracket)) {
            throw in.expected("'" + bracket + "' and " + what);
        }
    }

    private int state(Graph.Builder graph) {
        return graph.states().intern(text("a state"));
    }

    /** A space that no one can see would make two names of one, and so an empty intersection. */
    private String text(String what) {
        int start = in.offset();
        String text = in.word(c -> RESERVED.indexOf(c) < 0, what).stripTrailing();
        if (text.isEmpty()
                || Scanner.isInvisible(text.charAt(0))
                || Scanner.isInvisible(text.charAt(text.length() - 1))) {
            throw in.malformed(start, "this name starts or ends with an invisible character, such as a no-break space");
        }
        return text;
    }
}
