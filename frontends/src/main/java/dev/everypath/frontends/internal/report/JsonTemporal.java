package dev.everypath.frontends.internal.report;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.engine.internal.space.Temporal;
import java.io.IOException;
import java.util.List;
import java.util.Objects;

/** Writes the fields that only an LTL or CTL property has. */
record JsonTemporal(JsonGenerator json) {
    void write(Goal goal, TemporalFacts facts, Strength fairness) throws IOException {
        json.writeObjectFieldStart("temporal");
        json.writeStringField("logic", JsonOutput.spelling(goal.kind()));
        source(Objects.requireNonNull(goal.temporal()), goal.kind() == Goal.Kind.LTL);
        Automaton automaton = facts.automaton();
        if (automaton != null) {
            json.writeNumberField("automaton_states", automaton.states());
            json.writeNumberField(
                    "automaton_transitions",
                    automaton.edges().stream().mapToLong(List::size).sum());
        }
        json.writeStringField("fairness", fairness.toString());
        JsonOutput.writeUnlessEmpty(json, "witness_note", facts.witnessNote());
        if (facts.vacuousAtom() != null) {
            json.writeBooleanField("vacuous", true);
            json.writeStringField("vacuous_atom", facts.vacuousAtom());
        }
        json.writeEndObject();
        List<String> satisfying = facts.satisfying();
        if (satisfying != null) {
            JsonOutput.writeTexts(json, "satisfying", satisfying);
        }
        JsonOutput.writeUnlessEmpty(json, "warnings", facts.warnings());
    }

    private void source(Temporal temporal, boolean isLinear) throws IOException {
        if (temporal instanceof Temporal.Stated stated) {
            json.writeStringField("source", "formula");
            json.writeStringField("formula", stated.write(stated.formula()));
            if (isLinear) {
                json.writeStringField("negated", stated.write(stated.formula().negated()));
                json.writeBooleanField("stutter_invariant", !stated.formula().uses(Formula.Op.NEXT));
            }
        } else if (temporal instanceof Temporal.Claim claim) {
            json.writeStringField(
                    "source",
                    switch (claim.kind()) {
                        case NEVER_CLAIM -> "never-claim";
                        case ACCEPT_LABELS -> "accept-labels";
                        case NON_PROGRESS -> "np";
                    });
        }
        JsonOutput.writeUnlessEmpty(
                json,
                "atoms",
                temporal.propositions().stream().map(Proposition::text).toList());
    }
}
