package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.listing.JsonObject;
import java.util.ArrayList;
import java.util.List;

/** Writes the automaton of a never claim as a process. */
record ClaimWriter(Survey survey, Temporal.Claim claim) {
    JsonObject write() {
        Automaton automaton = claim.automaton();
        Inexpressible.unless(automaton.isStateBased());
        List<JsonObject> locations = new ArrayList<>();
        List<JsonObject> edges = new ArrayList<>();
        for (int state = 0; state < automaton.states(); state++) {
            boolean hasMatched = automaton.acceptsAnything(state);
            locations.add(new JsonObject()
                    .putAny(
                            "labels",
                            hasMatched ? List.of("end") : automaton.isAccepting(state) ? List.of("accept") : null));
            for (Automaton.Edge edge :
                    hasMatched ? List.<Automaton.Edge>of() : automaton.edges().get(state)) {
                edges.add(new JsonObject()
                        .put("from", state)
                        .put("to", edge.target())
                        .put("guard", new TreeWriter(survey, null).write(condition(edge.guard()))));
            }
        }
        return new JsonObject()
                .put("name", "never")
                .put("locations", locations)
                .put("initial", 0)
                .put("edges", edges)
                .put("claim", true);
    }

    private Expr condition(Formula guard) {
        List<Expr> operands = guard.operands().stream().map(this::condition).toList();
        return switch (guard.op()) {
            case TRUE -> Build.TRUE;
            case FALSE -> Build.FALSE;
            case ATOM -> (Expr) claim.propositions().get(guard.proposition()).atom();
            case NOT -> Expr.not(operands.get(0));
            case AND -> Build.all(operands);
            case OR -> Build.any(operands);
            default -> throw new Inexpressible();
        };
    }
}
