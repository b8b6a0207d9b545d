package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.List;
import java.util.Objects;

/** The {@code temporal} object of a property in mcd's report. */
final class McdTemporal {
    private McdTemporal() {}

    static JsonObject of(Goal goal, TemporalFacts facts, Strength fairness) {
        Temporal temporal = Objects.requireNonNull(goal.temporal());
        List<String> atoms =
                temporal.propositions().stream().map(Proposition::text).toList();
        JsonObject object = new JsonObject().put("logic", goal.kind());
        if (temporal instanceof Temporal.Stated stated) {
            addFormula(object, goal, stated.formula(), atoms);
        } else {
            object.put(
                    "source",
                    switch (((Temporal.Claim) temporal).kind()) {
                        case NEVER_CLAIM -> "never-claim";
                        case ACCEPT_LABELS -> "accept-labels";
                        case NON_PROGRESS -> "np";
                    });
        }
        Automaton automaton = facts.automaton();
        if (automaton != null) {
            object.put("automaton_states", automaton.states())
                    .put(
                            "automaton_transitions",
                            automaton.edges().stream().mapToLong(List::size).sum())
                    .put(
                            "automaton_accepting",
                            automaton.edges().stream()
                                    .filter(leaving -> automaton.marks() == 0
                                            || leaving.stream().anyMatch(edge -> edge.marks() != 0))
                                    .count());
        }
        return object.put("fairness", fairness)
                .putAny("witness_note", facts.witnessNote())
                .putAny("vacuous", facts.vacuousAtom() != null)
                .putAny("vacuous_atom", facts.vacuousAtom());
    }

    private static void addFormula(JsonObject object, Goal goal, Formula formula, List<String> atoms) {
        object.put("source", "formula").putAny("formula", NormalForms.plain(formula, atoms));
        if (goal.kind() == Goal.Kind.LTL) {
            object.putAny("negated", NormalForms.plain(formula.negated(), atoms))
                    .putAny("atoms", atoms)
                    .put("stutter_invariant", !formula.uses(Formula.Op.NEXT));
        } else {
            object.putAny("normalised", NormalForms.existential(formula, atoms)).putAny("atoms", atoms);
        }
    }
}
