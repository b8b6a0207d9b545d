package dev.everypath.frontends.internal.listing;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import java.util.BitSet;

/** A program's properties, with all that it takes to check them. */
record GoalJson(ExpressionTable expressions) {
    JsonObject of(Goal goal) {
        Temporal temporal = goal.temporal();
        return Listing.property(goal)
                .putAny("condition", goal.atom() instanceof Expr atom ? expressions.index(atom) : null)
                .putAny("temporal", temporal == null ? null : temporal(temporal))
                .putAny("skipped", goal.skipReason());
    }

    private JsonObject temporal(Temporal temporal) {
        JsonObject object = new JsonObject()
                .put(
                        "propositions",
                        temporal.propositions().stream()
                                .map(proposition -> new JsonObject()
                                        .put("text", proposition.text())
                                        .put("condition", expressions.index((Expr) proposition.atom())))
                                .toList());
        if (temporal instanceof Temporal.Stated stated) {
            return object.put("formula", formula(stated.formula())).putAny("warnings", stated.warnings());
        }
        Temporal.Claim claim = (Temporal.Claim) temporal;
        return object.put("claim", claim.kind())
                .put("marks", claim.automaton().marks())
                .put(
                        "states",
                        claim.automaton().edges().stream()
                                .map(leaving ->
                                        leaving.stream().map(GoalJson::edge).toList())
                                .toList());
    }

    private static JsonObject edge(Automaton.Edge edge) {
        return new JsonObject()
                .put("guard", formula(edge.guard()))
                .put("target", edge.target())
                .putAny(
                        "marks",
                        BitSet.valueOf(new long[] {edge.marks()}).stream()
                                .boxed()
                                .toList());
    }

    private static JsonObject formula(Formula formula) {
        return new JsonObject()
                .put("op", formula.op())
                .putAny("proposition", formula.op() == Formula.Op.ATOM ? formula.proposition() : null)
                .putAny(
                        "args",
                        formula.operands().stream().map(GoalJson::formula).toList());
    }
}
