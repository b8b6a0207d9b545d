package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.source.Source;
import java.util.List;

/** Reads a TS file: six lists, each with an optional header. */
public final class TsReader {
    private static final String COMMENT = "--";
    private static final String ORDER =
            "; the lists are states, actions, transitions, initial, propositions and labels, in this order";
    private static final List<String> STATES = List.of("states", "state", "s");

    private final Source source;
    private final Scanner in;
    private final Graph.Builder graph = new Graph.Builder();

    private TsReader(Source source) {
        this.source = source;
        this.in = new Scanner(source);
    }

    public static Checkable read(Source source) {
        return new GraphFile(new TsReader(source).file(), source, GraphFile.Syntax.TS);
    }

    public static boolean recognises(Source source) {
        TsReader reader = new TsReader(source);
        reader.skipHeader(STATES);
        return reader.in.sees("[");
    }

    static boolean isNamePart(int c) {
        return Scanner.isLowerCase(c) || Scanner.isDigit(c) || c == '_' || c == '-' || c == '.';
    }

    private Graph file() {
        if (MiniParser.recognises(source)) {
            throw in.malformed(in.offset(), "this is a MINI program, not a TS file; give it the extension .mini");
        }
        atLeastOne(STATES, "state", () -> graph.states().intern(name("a state")));
        list(List.of("actions", "action", "a"), () -> graph.actions().intern(name("an action")));
        list(List.of("transitions", "transition", "trans", "t"), this::transition);
        atLeastOne(List.of("initial", "init", "i"), "initial state", () -> graph.initial(state()));
        list(List.of("propositions", "props", "p"), this::proposition);
        list(List.of("labels", "label", "lables", "lable", "l"), this::label);
        in.skipComments(COMMENT);
        if (!in.atEnd()) {
            throw in.expected("nothing after the sixth list");
        }
        return graph.build();
    }

    private void atLeastOne(List<String> headers, String what, Runnable item) {
        in.skipComments(COMMENT);
        int start = in.offset();
        if (!list(headers, item)) {
            throw in.meaningless(start, "there must be at least one " + what);
        }
    }

    private boolean list(List<String> headers, Runnable item) {
        boolean hasHeader = skipHeader(headers);
        if (!in.accept("[")) {
            throw hasHeader ? in.expected("'['") : in.expected("the list '" + headers.get(0) + ": [...]'", ORDER);
        }
        return in.list("]", item);
    }

    private boolean skipHeader(List<String> spellings) {
        in.skipComments(COMMENT);
        for (String header : spellings) {
            if (in.acceptWord(header, Character::isLetterOrDigit)) {
                in.skipComments(COMMENT);
                in.accept(":");
                in.skipComments(COMMENT);
                return true;
            }
        }
        return false;
    }

    private void transition() {
        int line = in.line();
        open("a transition, as in (source, action, target)");
        int from = state();
        in.expect(",");
        int action = declared(graph.actions(), "an action");
        in.expect(",");
        graph.edge(from, action, state(), line);
        in.expect(")");
    }

    private void label() {
        open("a label, as in (state, proposition)");
        int state = state();
        in.expect(",");
        graph.label(state, proposition());
        in.expect(")");
    }

    private void open(String what) {
        if (!in.accept("(")) {
            throw in.expected(what, in.sees(COMMENT) ? "; there are no comments inside a list" : "");
        }
    }

    private int proposition() {
        return graph.propositions().intern(name("a proposition"));
    }

    private int state() {
        return declared(graph.states(), "a state");
    }

    private int declared(NameTable names, String what) {
        int start = in.offset();
        String name = name(what);
        int number = names.find(name);
        if (number == NameTable.UNKNOWN) {
            throw in.meaningless(
                    start, Scanner.quote(name) + " is not declared as " + what + Spelling.didYouMean(name, names));
        }
        return number;
    }

    private String name(String what) {
        String name = in.run(TsReader::isNamePart);
        if (in.sees(c -> !isNamePart(c) && Character.isLetter(c))) {
            throw in.malformed(in.offset(), "a name can only have a-z, 0-9, '_', '-' and '.'");
        } else if (name.isEmpty()) {
            throw in.expected(what);
        }
        return name;
    }
}
