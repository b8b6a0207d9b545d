package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import java.util.ArrayList;
import java.util.List;

/** The goals that a model states with {@code accept} and {@code progress} labels. */
public final class LabelClaims {
    private static final Formula AT_LABEL = Formula.atom(0);

    private final Universe universe;
    private final String progressId;

    LabelClaims(Universe universe, String progressId) {
        this.progressId = progressId;
        this.universe = universe;
    }

    /** Those for which the model has labels. */
    public List<Goal> stated() {
        List<Goal> goals = new ArrayList<>();
        if (universe.hasLabel(Mark.ACCEPT)) {
            goals.add(accept());
        }
        if (universe.hasLabel(Mark.PROGRESS)) {
            goals.add(progress());
        }
        return goals;
    }

    /** No cycle stays away from every progress label. */
    public Goal progress() {
        Automaton avoidsForEver = new Automaton(
                List.of(
                        List.of(new Automaton.Edge(Formula.TRUE, 0, 0), new Automaton.Edge(AT_LABEL.negated(), 1, 0)),
                        List.of(new Automaton.Edge(AT_LABEL.negated(), 1, 1))),
                1);
        return goal(progressId, Temporal.Claim.Kind.NON_PROGRESS, avoidsForEver, Mark.PROGRESS);
    }

    static Proposition anyProcessAt(Universe universe, Mark mark) {
        String article = mark == Mark.ACCEPT ? "an accept" : "a progress";
        return new Proposition("a process is at " + article + " label", universe.anyProcessAt(mark));
    }

    private Goal accept() {
        Automaton passesForEver = new Automaton(
                List.of(List.of(new Automaton.Edge(AT_LABEL, 0, 1), new Automaton.Edge(AT_LABEL.negated(), 0, 0))), 1);
        return goal("accept", Temporal.Claim.Kind.ACCEPT_LABELS, passesForEver, Mark.ACCEPT);
    }

    private Goal goal(String id, Temporal.Claim.Kind kind, Automaton automaton, Mark mark) {
        return Goal.temporal(
                id, Goal.Kind.LTL, "", new Temporal.Claim(kind, automaton, List.of(anyProcessAt(universe, mark))));
    }
}
