package dev.everypath.frontends.internal.automaton;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.FormulaText;
import dev.everypath.frontends.internal.diagram.Dot;

/** Writes an automaton for Graphviz. Accepting states have two circles; else the marks follow each edge's guard. */
public final class AutomatonDot {
    private AutomatonDot() {}

    public static String text(NamedAutomaton named) {
        Automaton automaton = named.automaton();
        boolean stateBased = automaton.isStateBased();
        StringBuilder dot = new StringBuilder("digraph automaton {\n  rankdir=LR;\n");
        if (!named.title().isEmpty()) {
            dot.append("  label=" + Dot.quote(named.title()) + ";\n  labelloc=t;\n");
        }
        dot.append("  node [shape=circle];\n  start [shape=point];\n  start -> 0;\n");
        for (int state = 0; state < automaton.states(); state++) {
            if (stateBased && automaton.isAccepting(state)) {
                dot.append("  " + state + " [shape=doublecircle];\n");
            }
            for (Edge edge : automaton.edges().get(state)) {
                String text =
                        FormulaText.of(edge.guard(), named.propositions()::get) + (stateBased ? "" : Hoa.marks(edge));
                dot.append("  " + state + " -> " + edge.target() + " [label=" + Dot.quote(text) + "];\n");
            }
        }
        return dot.append("}\n").toString();
    }
}
