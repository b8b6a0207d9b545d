package dev.everypath.engine.internal.translate;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Automaton.Edge;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.translate.Draft.Arc;
import java.util.ArrayList;
import java.util.List;

/** Translates a formula of LTL to an automaton that accepts just the words that satisfy it. */
public final class Translator {
    /** A larger Büchi automaton is made only once. */
    private static final int MAX_ARCS_RETRIED = 300;

    private final Effort effort;
    private final Bdd bdd;
    private final Guards guards;
    private final Reducer reducer;

    private Translator(Runnable checkpoint) {
        effort = new Effort(checkpoint);
        bdd = new Bdd(effort);
        guards = new Guards(bdd, effort);
        reducer = new Reducer(bdd, effort);
    }

    /**
     * Once a prefix has met all that the formula asks, a run can be in a state that {@link Automaton#acceptsAnything}.
     * An automaton that accepts nothing is, as a rule, one state without edges.
     *
     * @param checkpoint is run often, and may throw to cancel
     * @throws TooLarge if the formula meets a limit
     */
    public static Automaton translate(Formula ltl, Runnable checkpoint) {
        Translator translator = new Translator(checkpoint);
        return translator.finished(translator.generalised(ltl));
    }

    /** As {@link #translate}, but the automaton {@link Automaton#isStateBased}. */
    public static Automaton translateToBuchi(Formula ltl, Runnable checkpoint) {
        Translator translator = new Translator(checkpoint);
        return translator.finished(translator.stateBased(translator.generalised(ltl)));
    }

    /** The size depends on where the marks lie and in which order they are counted, so it tries several ways. */
    private Draft stateBased(Draft generalised) {
        Draft best = degeneralised(generalised, true);
        if (generalised.marks() == 0 || best.arcCount() > MAX_ARCS_RETRIED) {
            return best;
        }
        Draft spread = new Cycles(generalised).withMarksSpread();
        for (Draft other :
                List.of(degeneralised(generalised, false), degeneralised(spread, true), degeneralised(spread, false))) {
            best = other.isSmallerThan(best) ? other : best;
        }
        return best;
    }

    private Draft degeneralised(Draft draft, boolean lowestMarkFirst) {
        return reducer.stateBased(Degeneraliser.of(draft, lowestMarkFirst, bdd, effort));
    }

    private Draft generalised(Formula ltl) {
        effort.begin("simplifying it");
        Terms terms = new Terms(bdd, effort);
        Term term = new NormalForm(terms, guards).of(ltl, true);
        effort.begin("building the automaton");
        return reducer.generalised(new Tableau(bdd, effort).build(term));
    }

    private Automaton finished(Draft draft) {
        effort.begin("writing the guards");
        List<List<Edge>> edges = new ArrayList<>();
        for (List<Arc> arcs : draft.arcs()) {
            List<Edge> leaving = new ArrayList<>();
            for (Arc arc : arcs) {
                leaving.add(new Edge(guards.formula(arc.guard()), arc.target(), arc.marks()));
            }
            edges.add(List.copyOf(leaving));
        }
        return new Automaton(List.copyOf(edges), draft.marks());
    }
}
