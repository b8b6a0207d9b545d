package dev.everypath.dsl.internal.buchi;

import dev.everypath.engine.internal.buchi.AcceptingRun;
import dev.everypath.engine.internal.buchi.Intersection;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.Formula.Op;
import dev.everypath.engine.internal.translate.Examples;
import dev.everypath.engine.internal.translate.Translator;
import dev.everypath.frontends.internal.automaton.NamedAutomaton;
import dev.everypath.frontends.internal.automaton.PropositionNames;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A set of infinite words, given by a state-based automaton whose guards are all satisfiable.
 *
 * @param overLetters whether each guard is an atom, and says that this proposition is true and no other
 */
public record Language(NamedAutomaton named, boolean overLetters) {
    public static Language ofLtl(String formula) {
        return ofConditions(NamedAutomaton.of(
                new FormulaSource(formula, "formula").parse(Logic.LTL),
                ltl -> Translator.translateToBuchi(ltl, () -> {})));
    }

    static Language ofConditions(NamedAutomaton named) {
        Examples examples = new Examples();
        return new Language(withGuards(named, guard -> examples.exist(guard) ? guard : Formula.FALSE), false);
    }

    public Language intersect(Language other) {
        PropositionNames names = new PropositionNames();
        Automaton left = over(names);
        Automaton right = other.over(names);
        Examples examples = new Examples();
        BinaryOperator<Formula> both;
        if (overLetters) {
            both = Language::letterIf;
        } else if (other.overLetters) {
            both = (guard, letter) -> letterIf(letter, guard);
        } else {
            both = (one, another) -> examples.overlap(one, another) ? conjunction(one, another) : Formula.FALSE;
        }
        NamedAutomaton product = new NamedAutomaton("", Intersection.of(left, right, both), names.list());
        return new Language(product, overLetters || other.overLetters);
    }

    public boolean contains(List<Set<String>> stem, List<Set<String>> loop) {
        List<Set<String>> letters = Stream.concat(stem.stream(), loop.stream()).toList();
        // The word as an automaton, whose guards are just the positions.
        List<List<Edge>> word = new ArrayList<>();
        for (int at = 0; at < letters.size(); at++) {
            word.add(List.of(new Edge(Formula.atom(at), at + 1 < letters.size() ? at + 1 : stem.size(), 1)));
        }
        Automaton runs = Intersection.of(new Automaton(word, 1), named.automaton(), (position, guard) -> {
            Set<String> letter = letters.get(position.proposition());
            boolean reads = (!overLetters || letter.size() == 1) && guard.holds(atom -> letter.contains(name(atom)));
            return reads ? Formula.TRUE : Formula.FALSE;
        });
        return AcceptingRun.of(runs).isPresent();
    }

    /** For each edge, the propositions that are true in a letter that it reads. */
    public List<Set<String>> letters(List<Edge> edges) {
        Examples examples = new Examples();
        return edges.stream()
                .map(edge -> overLetters
                        ? Set.of(name(edge.guard().proposition()))
                        : examples.of(edge.guard()).stream()
                                .mapToObj(this::name)
                                .collect(Collectors.toSet()))
                .toList();
    }

    /** With guards that a reader who knows only propositions takes rightly. */
    public NamedAutomaton spelledOut() {
        return overLetters ? withGuards(named, this::alone) : named;
    }

    private Formula alone(Formula letter) {
        return Formula.of(
                Op.AND,
                IntStream.range(0, named.propositions().size())
                        .mapToObj(Formula::atom)
                        .map(atom -> atom.equals(letter) ? atom : atom.negated())
                        .toList());
    }

    private String name(int proposition) {
        return named.propositions().get(proposition);
    }

    private Automaton over(PropositionNames names) {
        int[] numbers = named.propositions().stream().mapToInt(names::number).toArray();
        return withGuards(named, guard -> guard.renumbered(atom -> numbers[atom]))
                .automaton();
    }

    private static Formula letterIf(Formula letter, Formula guard) {
        return guard.holds(atom -> atom == letter.proposition()) ? letter : Formula.FALSE;
    }

    private static Formula conjunction(Formula one, Formula another) {
        List<Formula> factors = Stream.of(one, another)
                .flatMap(guard -> guard.op() == Op.AND ? guard.operands().stream() : Stream.of(guard))
                .filter(factor -> factor.op() != Op.TRUE)
                .distinct()
                .toList();
        return factors.isEmpty() ? Formula.TRUE : factors.size() == 1 ? factors.get(0) : Formula.of(Op.AND, factors);
    }

    /** Drops the edges whose guard becomes {@code false}. */
    private static NamedAutomaton withGuards(NamedAutomaton named, UnaryOperator<Formula> change) {
        IdentityHashMap<Formula, Formula> changed = new IdentityHashMap<>();
        List<List<Edge>> edges = named.automaton().edges().stream()
                .map(leaving -> leaving.stream()
                        .map(edge ->
                                new Edge(changed.computeIfAbsent(edge.guard(), change), edge.target(), edge.marks()))
                        .filter(edge -> edge.guard().op() != Op.FALSE)
                        .toList())
                .toList();
        return new NamedAutomaton(named.title(), new Automaton(edges, 1), named.propositions());
    }
}
