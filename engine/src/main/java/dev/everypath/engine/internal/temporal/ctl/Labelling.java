package dev.everypath.engine.internal.temporal.ctl;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.temporal.cycles.Regions;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * The states in which the parts of one CTL formula hold.
 *
 * <p>Where the model's bounds cut the graph, a formula may be neither surely true nor surely false. So there are two
 * sets for it: one that expects nothing from a cut state, and one that expects everything.
 */
public final class Labelling {
    private final StateGraph graph;
    private final Labels labels;
    private final Fixpoints fixpoints;
    private final Regions regions;
    private final Map<Formula, BitSet> surely = new HashMap<>();
    private final Map<Formula, BitSet> possibly;
    private final BitSet cut;
    private final BitSet pathEnds;
    private final boolean everyStateHasPath;
    private @Nullable BitSet withPath;

    public Labelling(StateGraph graph, Labels labels, Predecessors predecessors, @Nullable Labels fairnessSets) {
        Conventions.DeadEnds deadEnds = graph.conventions().deadEnds();
        this.graph = graph;
        this.labels = labels;
        this.fixpoints = new Fixpoints(graph, predecessors);
        this.regions = new Regions(graph, predecessors.deadEndsRepeat(), fairnessSets);
        this.possibly = graph.anyCut() ? new HashMap<>() : surely;
        this.cut = graph.anyCut() ? statesWhere(graph::isCut) : new BitSet();
        this.pathEnds = deadEnds == Conventions.DeadEnds.END_THE_PATH ? statesWhere(graph::isDeadEnd) : new BitSet();
        // Fairness to actors can be made good from any state, by taking turns.
        this.everyStateHasPath = deadEnds != Conventions.DeadEnds.IGNORED && fairnessSets == null;
    }

    /** The states in which the formula surely has this value. The caller must not change the set. */
    public BitSet where(Formula formula, boolean value) {
        return value ? states(formula, false) : complement(states(formula, true));
    }

    Regions regions() {
        return regions;
    }

    /** The states at which a path that answers the question may surely end. */
    BitSet ends(PathQuestion question) {
        return ends(question, false);
    }

    private BitSet ends(PathQuestion question, boolean hopeful) {
        BitSet ends = withPathOn(states(question.goal(), hopeful), hopeful);
        if (question.shape() == PathQuestion.Shape.WEAK_UNTIL) {
            ends.or(intersection(states(question.hold(), hopeful), pathEnds));
        }
        return ends;
    }

    private BitSet states(Formula formula, boolean hopeful) {
        Map<Formula, BitSet> known = hopeful ? possibly : surely;
        BitSet states = known.get(formula);
        if (states == null) {
            states = formula.isPropositional() ? byLetter(formula) : compute(formula, hopeful);
            known.put(formula, states);
        }
        return states;
    }

    private BitSet compute(Formula formula, boolean hopeful) {
        return switch (formula.op()) {
            case NOT -> complement(states(formula.first(), !hopeful));
            case AND ->
                formula.operands().stream()
                        .map(operand -> states(operand, hopeful))
                        .reduce(complement(new BitSet()), Labelling::intersection);
            case OR ->
                formula.operands().stream()
                        .map(operand -> states(operand, hopeful))
                        .reduce(new BitSet(), Labelling::union);
            case IMPLIES -> implication(formula.first(), formula.second(), hopeful);
            case IFF ->
                intersection(
                        implication(formula.first(), formula.second(), hopeful),
                        implication(formula.second(), formula.first(), hopeful));
            case SOME_PATH, EVERY_PATH -> {
                PathQuestion question = PathQuestion.of(formula);
                yield question.answer() ? havingPath(question, hopeful) : complement(havingPath(question, !hopeful));
            }
            default -> throw new IllegalArgumentException("in CTL, " + formula.op() + " needs a path quantifier");
        };
    }

    private BitSet implication(Formula premise, Formula conclusion, boolean hopeful) {
        return union(complement(states(premise, !hopeful)), states(conclusion, hopeful));
    }

    private BitSet havingPath(PathQuestion question, boolean hopeful) {
        BitSet hold = states(question.hold(), hopeful);
        BitSet ends = ends(question, hopeful);
        BitSet unknown = hopeful ? intersection(hold, cut) : new BitSet();
        return switch (question.shape()) {
            case NEXT -> union(fixpoints.before(ends), unknown);
            case UNTIL -> fixpoints.reaching(hold, union(ends, unknown));
            case WEAK_UNTIL -> fixpoints.reaching(hold, union(union(ends, unknown), endless(hold)));
        };
    }

    /** States from which a fair, infinite path stays in the region; any other such state has a path to one of them. */
    private BitSet endless(BitSet region) {
        return regions.hasFairness() ? regions.fairCycles(region) : fixpoints.lasting(region);
    }

    /** A new set of those states from which some path goes on as the conventions demand. */
    private BitSet withPathOn(BitSet states, boolean hopeful) {
        if (everyStateHasPath || (hopeful && graph.anyCut())) {
            return (BitSet) states.clone();
        }
        if (withPath == null) {
            BitSet all = complement(new BitSet());
            withPath = fixpoints.reaching(all, union(endless(all), pathEnds));
        }
        return intersection(states, withPath);
    }

    private BitSet byLetter(Formula condition) {
        labels.labelAll();
        long[] satisfies = labels.letters().stream()
                .mapToLong(letter -> letter.satisfies(condition) ? 1 : 0)
                .toArray();
        long[] words = new long[graph.size() / Long.SIZE + 1];
        int wholeWords = Long.SIZE * graph.pace().lightPieceSize(words.length);
        graph.pace().crew().split(0, graph.size(), wholeWords, (worker, first, end) -> {
            graph.brake().haltIfRequested();
            for (int state = (int) first; state < end; state++) {
                words[state / Long.SIZE] |= satisfies[labels.knownNumberAt(state)] << state;
            }
        });
        return BitSet.valueOf(words);
    }

    private BitSet statesWhere(IntPredicate test) {
        return SharedSet.all(graph).select(test);
    }

    private BitSet complement(BitSet states) {
        BitSet result = (BitSet) states.clone();
        result.flip(0, graph.size());
        return result;
    }

    private static BitSet union(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.or(other);
        return result;
    }

    private static BitSet intersection(BitSet one, BitSet other) {
        BitSet result = (BitSet) one.clone();
        result.and(other);
        return result;
    }
}
