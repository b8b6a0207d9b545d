package dev.everypath.dsl.internal.buchi;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.automaton.NamedAutomaton;
import dev.everypath.frontends.internal.automaton.PropositionNames;
import dev.everypath.frontends.internal.expression.Spelling;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ParsedFormula;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Collects an automaton whose states have names. */
public final class Sketch {
    private record Arrow(Formula guard, String target) {}

    private final boolean overLetters;
    private final PropositionNames propositions = new PropositionNames();
    private final Map<String, Formula> guards = new HashMap<>();
    private final Map<String, List<Arrow>> arrows = new LinkedHashMap<>();
    private final Set<String> initial = new LinkedHashSet<>();
    private final Set<String> accepting = new LinkedHashSet<>();

    public Sketch(boolean overLetters) {
        this.overLetters = overLetters;
    }

    public void initial(List<String> states) {
        initial.addAll(states);
    }

    public void accepting(List<String> states) {
        accepting.addAll(states);
    }

    public void edge(String from, String label, String to) {
        Formula guard = guards.computeIfAbsent(
                label,
                unused -> overLetters
                        ? Formula.atom(propositions.number(label))
                        : condition(new FormulaSource(label, "the edge from '" + from + "' to '" + to + "'")));
        arrows.computeIfAbsent(from, unused -> new ArrayList<>()).add(new Arrow(guard, to));
        arrows.computeIfAbsent(to, unused -> new ArrayList<>());
    }

    public Language finish() {
        if (initial.isEmpty()) {
            throw new Rejection("semantic", null, "the automaton has no initial state; name one with initial(...)");
        }
        requireOnEdges("initial", initial);
        requireOnEdges("accepting", accepting);
        // Several initial states give way to a new one, which has the edges of them all.
        boolean freshStart = initial.size() > 1;
        Set<String> states = new LinkedHashSet<>(initial);
        states.addAll(arrows.keySet());
        Map<String, Integer> numbers = new HashMap<>();
        for (String state : states) {
            numbers.put(state, numbers.size() + (freshStart ? 1 : 0));
        }
        List<List<Edge>> edges = new ArrayList<>();
        if (freshStart) {
            edges.add(initial.stream()
                    .flatMap(state -> leaving(state, false, numbers).stream())
                    .toList());
        }
        for (String state : states) {
            edges.add(leaving(state, accepting.contains(state), numbers));
        }
        NamedAutomaton named = new NamedAutomaton("", new Automaton(edges, 1), propositions.list());
        return overLetters ? new Language(named, true) : Language.ofConditions(named);
    }

    private List<Edge> leaving(String state, boolean marked, Map<String, Integer> numbers) {
        return arrows.getOrDefault(state, List.of()).stream()
                .map(arrow -> new Edge(arrow.guard, numbers.getOrDefault(arrow.target, -1), marked ? 1 : 0))
                .toList();
    }

    private Formula condition(FormulaSource label) {
        ParsedFormula parsed = label.parse(Logic.LTL);
        if (!parsed.formula().isPropositional()) {
            throw label.reject("semantic", 0, "an edge reads one position, so its condition cannot be temporal");
        }
        return propositions.adopt(parsed);
    }

    /** A misspelt state would quietly make the automaton accept less. */
    private void requireOnEdges(String role, Set<String> states) {
        for (String state : states) {
            if (!arrows.containsKey(state)) {
                throw new Rejection(
                        "semantic",
                        null,
                        "the " + role + " state '" + state + "' is on no edge"
                                + Spelling.didYouMean(state, List.copyOf(arrows.keySet())));
            }
        }
    }
}
