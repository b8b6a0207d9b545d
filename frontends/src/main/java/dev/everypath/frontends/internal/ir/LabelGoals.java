package dev.everypath.frontends.internal.ir;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import java.util.List;

/** The goals that {@code accept} and {@code progress} labels state. Each takes the condition that a process is at one. */
public final class LabelGoals {
    private static final Formula AT_LABEL = Formula.atom(0);

    private LabelGoals() {}

    /** No run passes an accept label for ever. */
    public static Goal accept(String id, Atom atLabel) {
        Automaton passesForEver = new Automaton(
                List.of(List.of(new Automaton.Edge(AT_LABEL, 0, 1), new Automaton.Edge(AT_LABEL.negated(), 0, 0))), 1);
        return goal(id, Temporal.Claim.Kind.ACCEPT_LABELS, passesForEver, atAccept(atLabel));
    }

    /** No cycle stays away from every progress label. */
    public static Goal progress(String id, Atom atLabel) {
        Automaton avoidsForEver = new Automaton(
                List.of(
                        List.of(new Automaton.Edge(Formula.TRUE, 0, 0), new Automaton.Edge(AT_LABEL.negated(), 1, 0)),
                        List.of(new Automaton.Edge(AT_LABEL.negated(), 1, 1))),
                1);
        return goal(
                id,
                Temporal.Claim.Kind.NON_PROGRESS,
                avoidsForEver,
                new Proposition("a process is at a progress label", atLabel));
    }

    /** What becomes of an LTL property that has nothing to say. */
    public static Goal withoutClaim(String id, String text) {
        return Goal.skipped(
                id, Goal.Kind.LTL, text, "there is no formula, and the model has no claim or accept label to check");
    }

    public static Proposition atAccept(Atom atLabel) {
        return new Proposition("a process is at an accept label", atLabel);
    }

    private static Goal goal(String id, Temporal.Claim.Kind kind, Automaton automaton, Proposition atLabel) {
        return Goal.temporal(id, Goal.Kind.LTL, "", new Temporal.Claim(kind, automaton, List.of(atLabel)));
    }
}
