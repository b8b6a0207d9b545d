package dev.everypath.frontends.internal.small;

import static dev.everypath.frontends.internal.Checks.source;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.explicit.NameTable;
import dev.everypath.frontends.internal.explicit.Quantity;
import dev.everypath.frontends.internal.format.Format;
import dev.everypath.frontends.internal.source.Source;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** Reads models and formulas from strings, and says as text what was read. */
final class Texts {
    private Texts() {}

    static Checkable load(String file, String text) {
        return Format.load(source(file, text));
    }

    static String written(Checkable model) {
        StringWriter text = new StringWriter();
        ((GraphFile) model).write(List.of(), new PrintWriter(text));
        return text.toString();
    }

    static Temporal.Stated formula(Checkable model, String text) {
        return ((GraphFile) model).formula(Source.of("f", text));
    }

    static String asRead(Checkable model, String text) {
        Temporal.Stated stated = formula(model, text);
        return stated.write(stated.formula());
    }

    /** The names of the states in which a formula that is one proposition is true. */
    static List<String> where(Checkable model, String proposition) {
        Quantity truth =
                (Quantity) formula(model, proposition).propositions().get(0).atom();
        NameTable states = ((GraphFile) model).graph().states();
        return IntStream.range(0, states.size())
                .filter(state -> truth.in(state) != 0)
                .mapToObj(states::get)
                .toList();
    }

    /** Every reachable edge as {@code source>target}, by the plain path. */
    static Set<String> edges(Checkable model) {
        Deque<PlainState> open = new ArrayDeque<>();
        model.stateSpace(List.of()).initialMoves().forEach(start -> open.add(start.target()));
        Set<PlainState> seen = new HashSet<>(open);
        Set<String> edges = new TreeSet<>();
        while (!open.isEmpty()) {
            PlainState state = open.pop();
            for (Move move : state.moves()) {
                edges.add(
                        state.name().orElseThrow() + ">" + move.target().name().orElseThrow());
                if (seen.add(move.target())) {
                    open.add(move.target());
                }
            }
        }
        return edges;
    }
}
