package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.logic.LassoWord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Random;

/** A word that ends in a loop, and the runs of an automaton on it, by fixpoints. */
record Word(List<BitSet> letters, int loopStart) {
    static Word random(Random random, int propositions) {
        double density = 0.1 + 0.8 * random.nextDouble();
        List<BitSet> letters = new ArrayList<>();
        for (int left = 1 + random.nextInt(7); left > 0; left--) {
            BitSet letter = new BitSet();
            for (int proposition = 0; proposition < propositions; proposition++) {
                letter.set(proposition, random.nextDouble() < density);
            }
            letters.add(letter);
        }
        return new Word(letters, random.nextInt(letters.size()));
    }

    boolean satisfies(Formula formula) {
        return LassoWord.satisfies(formula, letters, loopStart);
    }

    boolean isAcceptedBy(Automaton automaton) {
        List<Step> steps = steps(automaton);
        int before;
        do {
            before = steps.size();
            for (int mark = 0; mark < Math.max(1, automaton.marks()); mark++) {
                BitSet leadsToMark = new BitSet();
                long wanted = automaton.allMarks() & 1L << mark;
                steps.stream()
                        .filter(step -> (step.marks & wanted) == wanted)
                        .forEach(step -> leadsToMark.set(step.from));
                closeBackwards(leadsToMark, steps);
                steps.removeIf(step -> !leadsToMark.get(step.to));
            }
        } while (steps.size() < before);
        return steps.stream().anyMatch(step -> step.from == 0);
    }

    boolean reachesAcceptingSinkOf(Automaton automaton) {
        BitSet leadsToSink = new BitSet();
        for (int state = 0; state < automaton.states(); state++) {
            leadsToSink.set(state * letters.size(), (state + 1) * letters.size(), automaton.acceptsAnything(state));
        }
        closeBackwards(leadsToSink, steps(automaton));
        return leadsToSink.get(0);
    }

    private record Step(int from, int to, long marks) {}

    private List<Step> steps(Automaton automaton) {
        int length = letters.size();
        List<Step> steps = new ArrayList<>();
        for (int node = automaton.states() * length - 1; node >= 0; node--) {
            int position = node % length;
            int next = position + 1 < length ? position + 1 : loopStart;
            for (Edge edge : automaton.edges().get(node / length)) {
                if (edge.guard().holds(letters.get(position)::get)) {
                    steps.add(new Step(node, edge.target() * length + next, edge.marks()));
                }
            }
        }
        return steps;
    }

    private static void closeBackwards(BitSet nodes, List<Step> steps) {
        int before;
        do {
            before = nodes.cardinality();
            for (Step step : steps) {
                if (nodes.get(step.to)) {
                    nodes.set(step.from);
                }
            }
        } while (nodes.cardinality() > before);
    }
}
