package dev.everypath.frontends.internal.automaton;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.frontends.internal.report.Printable;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes version 1 of the Hanoi Omega-Automata format. */
public final class Hoa {
    private final NamedAutomaton named;
    private final Automaton automaton;
    private final boolean stateBased;
    private final IdentityHashMap<Formula, String> labels = new IdentityHashMap<>();
    private final List<String> aliases = new ArrayList<>();

    private Hoa(NamedAutomaton named) {
        this.named = named;
        this.automaton = named.automaton();
        this.stateBased = automaton.isStateBased();
    }

    public static String text(NamedAutomaton named) {
        Hoa hoa = new Hoa(named);
        // The body comes first, since it makes the aliases that the header declares.
        String body = hoa.body();
        return String.join("\n", hoa.header()) + "\n--BODY--\n" + body + "--END--\n";
    }

    private List<String> header() {
        List<String> lines = new ArrayList<>(List.of("HOA: v1"));
        if (!named.title().isEmpty()) {
            lines.add("name: " + quoted(named.title()));
        }
        lines.add("States: " + automaton.states());
        lines.add("Start: 0");
        lines.add("AP: " + named.propositions().size()
                + named.propositions().stream().map(name -> " " + quoted(name)).collect(Collectors.joining()));
        lines.addAll(aliases);
        int marks = automaton.marks();
        lines.add("acc-name: " + (marks == 0 ? "all" : marks == 1 ? "Buchi" : "generalized-Buchi " + marks));
        String each =
                IntStream.range(0, marks).mapToObj(mark -> "Inf(" + mark + ")").collect(Collectors.joining("&"));
        lines.add("Acceptance: " + marks + " " + (marks == 0 ? "t" : each));
        lines.add("properties: trans-labels explicit-labels " + (stateBased ? "state-acc" : "trans-acc"));
        return lines;
    }

    private String body() {
        StringBuilder body = new StringBuilder();
        for (int state = 0; state < automaton.states(); state++) {
            body.append("State: " + state + (stateBased && automaton.isAccepting(state) ? " {0}" : "") + "\n");
            for (Edge edge : automaton.edges().get(state)) {
                body.append("[" + label(edge.guard()) + "] " + edge.target());
                body.append(stateBased ? "" : marks(edge)).append('\n');
            }
        }
        return body.toString();
    }

    /** Such as {@code " {0 2}"}, or nothing. */
    static String marks(Edge edge) {
        return edge.marks() == 0
                ? ""
                : IntStream.range(0, Automaton.MAX_MARKS)
                        .filter(mark -> (edge.marks() >> mark & 1) != 0)
                        .mapToObj(Integer::toString)
                        .collect(Collectors.joining(" ", " {", "}"));
    }

    private String label(Formula guard) {
        String label = labels.get(guard);
        if (label == null) {
            label = spell(guard);
            labels.put(guard, label);
        }
        return label;
    }

    private String spell(Formula guard) {
        return switch (guard.op()) {
            case TRUE -> "t";
            case FALSE -> "f";
            case ATOM -> Integer.toString(guard.proposition());
            case NOT -> "!" + operand(guard.first());
            case AND -> guard.operands().stream().map(this::operand).collect(Collectors.joining("&"));
            case OR -> guard.operands().stream().map(this::label).collect(Collectors.joining(" | "));
            case IMPLIES -> "!" + operand(guard.first()) + " | " + label(guard.second());
            case IFF -> {
                // Each side is needed twice, which would double the text at every level of nesting.
                String left = alias(guard.first());
                String right = alias(guard.second());
                yield left + "&" + right + " | !" + left + "&!" + right;
            }
            default -> throw new IllegalArgumentException("not a guard: " + guard.op());
        };
    }

    private String operand(Formula guard) {
        return guard.operands().size() < 2 ? label(guard) : "(" + label(guard) + ")";
    }

    private String alias(Formula guard) {
        String label = label(guard);
        if (guard.op() == Op.ATOM) {
            return label;
        }
        String name = "@a" + aliases.size();
        aliases.add("Alias: " + name + " " + label);
        return name;
    }

    private static String quoted(String text) {
        return '"' + Printable.line(text).replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }
}
