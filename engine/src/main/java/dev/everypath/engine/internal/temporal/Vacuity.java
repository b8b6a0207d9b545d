package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.store.StoreFull;
import dev.everypath.engine.internal.temporal.cycles.Regions;
import dev.everypath.engine.internal.temporal.graph.Labels;
import dev.everypath.engine.internal.temporal.graph.Letter;
import dev.everypath.engine.internal.temporal.graph.StateGraph;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.Objects;
import java.util.Set;

/** Warns of the parts of a formula that have one value in every reachable state. It never changes a verdict. */
final class Vacuity {
    /** How many more states may be stored, to find out. After a verified formula, also as many again as there are. */
    private static final int EXTRA_STATES = 20_000;

    private final Inquiry inquiry;
    private final Workspace workspace;
    private final StateGraph graph;
    private final Labels labels;
    private final Formula formula;
    private final Set<Formula> antecedents = new LinkedHashSet<>();
    private final Set<Formula> neverTrue = new LinkedHashSet<>();
    private final Set<Formula> neverFalse = new LinkedHashSet<>();

    Vacuity(Inquiry inquiry, Workspace workspace, Labels labels, Formula formula) {
        this.inquiry = inquiry;
        this.workspace = workspace;
        this.graph = workspace.graph;
        this.labels = labels;
        this.formula = formula;
    }

    void look(boolean holds) {
        collect(formula);
        if (holds && neverFalse.size() == 1) {
            // That the one proposition of G p never changes is just what the formula says.
            neverFalse.clear();
            neverTrue.clear();
        }
        neverTrue.addAll(antecedents);
        if (canRead(EXTRA_STATES + (holds ? 2L : 1L) * graph.size())) {
            warn();
        }
    }

    private boolean canRead(long mostStates) {
        try {
            boolean hasRead = readsEveryState(mostStates);
            if (graph.isWhole() && inquiry.atoms.length > 0 && hasNoFairRun()) {
                inquiry.warn(
                        "vacuous: no run meets every fairness set, so '" + inquiry.goal.id() + "' is about no run");
            }
            return hasRead;
        } catch (Halt | StoreFull noMoreRoom) {
            return false;
        }
    }

    private boolean hasNoFairRun() {
        boolean deadEndsRepeat = graph.conventions().deadEnds() == Conventions.DeadEnds.REPEAT;
        return workspace.fairnessSets != null
                && graph.initialStates() > 0
                && !new Regions(graph, deadEndsRepeat, workspace.fairnessSets).hasFairRun(workspace.initialStates());
    }

    private void collect(Formula part) {
        if (part.op() == Formula.Op.ATOM) {
            neverTrue.add(part);
            neverFalse.add(part);
        } else if (part.op() == Formula.Op.IMPLIES && part.first().isPropositional()) {
            antecedents.add(part.first());
        }
        part.operands().forEach(this::collect);
    }

    /** It stops early when each part has had both values. */
    private boolean readsEveryState(long mostStates) {
        BitSet lettersRead = new BitSet();
        for (int state = 0; state < graph.reachableStates(); state++) {
            graph.brake().haltIfRequested();
            if (!lettersRead.get(labels.numberAt(state))) {
                lettersRead.set(labels.numberAt(state));
                Letter letter = labels.at(state);
                neverTrue.removeIf(letter::satisfies);
                neverFalse.removeIf(part -> !letter.satisfies(part));
            }
            if (neverTrue.isEmpty() && neverFalse.isEmpty()) {
                return false;
            }
            while (state + 1 == graph.size() && !graph.isWhole()) {
                if (graph.size() > mostStates) {
                    return false;
                }
                graph.expandSome();
            }
        }
        return graph.size() > 0 && !graph.anyCut();
    }

    private void warn() {
        String id = inquiry.goal.id();
        for (Formula part : neverTrue) {
            String text = inquiry.temporal.write(part);
            if (antecedents.contains(part)) {
                inquiry.vacuousAtom = Objects.requireNonNullElse(inquiry.vacuousAtom, text);
                inquiry.warn(
                        "vacuous: in '" + id + "', '" + text + "' is never true, so what it implies is not tested");
            } else {
                inquiry.warn("vacuity hint for " + id + ": '" + text + "' is true in no reachable state");
            }
        }
        for (Formula part : neverFalse) {
            inquiry.warn("vacuity hint for " + id + ": '" + inquiry.temporal.write(part)
                    + "' is true in every reachable state");
        }
    }
}
