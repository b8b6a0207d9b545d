package dev.everypath.frontends.internal.small;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.explicit.Graph;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.small.MiniProgram.Statement;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Reads a MINI program as the tree of its executions, where a state's name tells the way to it. */
public final class MiniReader {
    private static final int MAX_STATES = 1_000_000;

    /** Names grow with the depth of the tree, so that few states can still be too many. */
    private static final int MAX_CHARACTERS = 200_000_000;

    /** What is left to do: the rest of a block, and then what is left outside it. */
    private record Rest(
            List<Statement> block, int next, @Nullable Rest outside) {}

    /** A state whose step is still to be taken. Its sets never change. */
    private record Point(int state, String name, BitSet defined, BitSet values, Rest rest) {}

    private final Source source;
    private final MiniProgram program;
    private final Graph.Builder graph = new Graph.Builder();
    private final Deque<Point> open = new ArrayDeque<>();

    /** For each variable that some execution has defined, its number as a proposition. */
    private final int[] propositions;

    /** A first walk only counts, so that a tree past a limit is refused before it fills the heap. */
    private final boolean onlyCounts;

    private int states = 1;
    private long characters;

    private MiniReader(Source source, MiniProgram program, boolean onlyCounts) {
        this.source = source;
        this.program = program;
        this.onlyCounts = onlyCounts;
        this.propositions = new int[program.variables().size()];
        Arrays.fill(propositions, NameTable.UNKNOWN);
    }

    public static Checkable read(Source source) {
        MiniProgram program = new MiniParser(source).program();
        new MiniReader(source, program, true).tree();
        return new GraphFile(new MiniReader(source, program, false).tree(), source, GraphFile.Syntax.MINI);
    }

    public static boolean recognises(Source source) {
        return MiniParser.recognises(source);
    }

    private Graph tree() {
        int count = program.parameters().size();
        if (Math.pow(2, count + 1) > MAX_STATES) {
            throw tooManyStates();
        }
        int origin = graph.states().intern("origin");
        graph.initial(origin);
        for (int arguments = 0; arguments < 1 << count; arguments++) {
            call(origin, arguments);
            while (!open.isEmpty()) {
                step(open.pop());
            }
        }
        return graph.build();
    }

    private void call(int origin, int arguments) {
        BitSet defined = new BitSet();
        BitSet values = new BitSet();
        StringJoiner call = new StringJoiner(", ", "main(", ")");
        int bit = program.parameters().size();
        for (int parameter : program.parameters()) {
            boolean value = (arguments >> --bit & 1) != 0;
            define(parameter, value, defined, values);
            call.add(Boolean.toString(value));
        }
        String name = "i" + arguments;
        int state = state(name, values);
        edge(origin, call.toString(), state, program.line());
        open.push(new Point(state, name, defined, values, new Rest(program.body(), 0, null)));
    }

    private void step(Point from) {
        Rest here = from.rest();
        while (here.next() == here.block().size()) {
            here = Objects.requireNonNull(here.outside(), "the body ends with a return");
        }
        Statement statement = here.block().get(here.next());
        Rest after = new Rest(here.block(), here.next() + 1, here.outside());
        BitSet undefined = (BitSet) statement.expression().mentioned().clone();
        undefined.andNot(from.defined());
        if (!undefined.isEmpty()) {
            String cause = ", but " + program.variables().get(undefined.nextSetBit(0)) + " is undefined";
            edge(from.state(), statement.text() + cause, graph.states().intern("e"), statement.line());
            return;
        }
        boolean value = statement.expression().value().test(from.values());
        switch (statement.kind()) {
            case IF -> {
                Rest branch = new Rest(value ? statement.then() : statement.otherwise(), 0, after);
                open.push(follow(from, statement, "", value ? ".t" : ".f", branch));
            }
            case ASSIGN -> open.push(follow(assigned(from, statement, value), statement, "", ".a", after));
            case READ -> {
                open.push(follow(assigned(from, statement, false), statement, " gives false", ".rf", after));
                open.push(follow(assigned(from, statement, true), statement, " gives true", ".rt", after));
            }
            case PRINT -> open.push(follow(from, statement, "", ".p", after));
            case RETURN -> follow(from, statement, "", ".r", after);
        }
    }

    private Point assigned(Point from, Statement statement, boolean value) {
        BitSet defined = (BitSet) from.defined().clone();
        BitSet values = (BitSet) from.values().clone();
        define(statement.variable(), value, defined, values);
        return new Point(from.state(), from.name(), defined, values, from.rest());
    }

    private void define(int variable, boolean value, BitSet defined, BitSet values) {
        defined.set(variable);
        values.set(variable, value);
        if (propositions[variable] == NameTable.UNKNOWN) {
            propositions[variable] =
                    graph.propositions().intern(program.variables().get(variable));
        }
    }

    private Point follow(Point from, Statement statement, String outcome, String suffix, Rest rest) {
        String name = from.name() + suffix;
        int state = state(name, from.values());
        edge(from.state(), statement.text() + outcome, state, statement.line());
        return new Point(state, name, from.defined(), from.values(), rest);
    }

    private int state(String name, BitSet values) {
        charge(name);
        if (onlyCounts) {
            return states++;
        }
        int state = graph.states().intern(name);
        for (int variable = values.nextSetBit(0); variable >= 0; variable = values.nextSetBit(variable + 1)) {
            graph.label(state, propositions[variable]);
        }
        return state;
    }

    private void edge(int from, String action, int to, int line) {
        if (to >= MAX_STATES) {
            throw tooManyStates();
        }
        charge(action);
        if (!onlyCounts) {
            graph.edge(from, graph.actions().intern(action), to, line);
        }
    }

    private void charge(String text) {
        characters += text.length();
        if (characters > MAX_CHARACTERS) {
            throw tooLarge(Wording.number(MAX_CHARACTERS) + " characters in its names and steps, which is the limit");
        }
    }

    private Rejection tooManyStates() {
        return tooLarge(Wording.number(MAX_STATES)
                + " states, which is the limit; each parameter and each read_bool() doubles them");
    }

    private Rejection tooLarge(String limit) {
        return source.reject("input-too-large", program.offset(), "the tree of executions has more than " + limit);
    }
}
