package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Propositions;
import dev.everypath.frontends.internal.ir.LabelGoals;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Turns a never claim into an automaton, with a state for each location and one for "matched". An atomic sequence in
 * the claim reads one state of the model, and so becomes one edge for each way through it.
 */
final class NeverClaim {
    private static final int LONGEST_ATOMIC = 100;
    private static final int MOST_WAYS = 100_000;
    private static final long ACCEPTING = 1;

    /** The claim does something that no automaton can. */
    private static final class Unsupported extends RuntimeException {
        Unsupported(String reason) {
            super(reason, null, false, false);
        }
    }

    private final Universe universe;
    private final Proctype claim;
    private final List<Location> locations;
    private final List<Node> nodes;
    private final int matched;
    private final Propositions propositions = new Propositions();
    private int ways;

    private NeverClaim(Universe universe, Proctype claim) {
        this.universe = universe;
        this.claim = claim;
        this.locations =
                new Processes(universe, claim, UnaryOperator.identity()).type().locations();
        this.nodes = List.copyOf(claim.locations.keySet());
        this.matched = locations.size();
    }

    static Goal goal(String id, Universe universe, Proctype claim) {
        NeverClaim reader = new NeverClaim(universe, claim);
        try {
            Automaton automaton = reader.automaton();
            return Goal.temporal(
                    id,
                    Goal.Kind.LTL,
                    "",
                    new Temporal.Claim(Temporal.Claim.Kind.NEVER_CLAIM, automaton, reader.propositions.list()));
        } catch (Unsupported unsupported) {
            return Goal.skipped(id, Goal.Kind.LTL, "", Objects.requireNonNull(unsupported.getMessage()));
        }
    }

    private Automaton automaton() {
        if (!claim.storage.variables.isEmpty()) {
            throw new Unsupported("the claim has variables of its own ("
                    + claim.place.origin().fileAndLine() + ")");
        }
        List<List<Automaton.Edge>> edges = new ArrayList<>();
        for (int location = 0; location < matched; location++) {
            List<Automaton.Edge> leaving = new ArrayList<>();
            if (isEnd(location)) {
                leaving.add(new Automaton.Edge(Formula.TRUE, matched, 0));
            } else {
                boolean accepts = nodes.get(location).marks.contains(Mark.ACCEPT);
                follow(location, List.of(), 0, (guard, target) -> add(leaving, guard, target, accepts));
            }
            edges.add(leaving);
        }
        edges.add(List.of(new Automaton.Edge(Formula.TRUE, matched, ACCEPTING)));
        return new Automaton(edges, 1);
    }

    /** As in SPIN, the model's own accept labels count beside the claim's. */
    private void add(List<Automaton.Edge> edges, List<Formula> guard, int target, boolean accepts) {
        edges.add(new Automaton.Edge(Formula.of(Formula.Op.AND, guard), target, accepts ? ACCEPTING : 0));
        if (!accepts && universe.hasLabel(Mark.ACCEPT)) {
            Formula atLabel = propositions.atom(LabelGoals.atAccept(universe.anyProcessAt(Mark.ACCEPT)));
            edges.add(new Automaton.Edge(Formula.of(Formula.Op.AND, with(guard, atLabel)), target, ACCEPTING));
        }
    }

    private void follow(int location, List<Formula> passed, int length, BiConsumer<List<Formula>, Integer> arrive) {
        List<Edge> edges = locations.get(location).edges();
        for (Edge edge : edges) {
            if (length > LONGEST_ATOMIC || ++ways > MOST_WAYS) {
                throw unsupported(edge, "is in an atomic sequence that loops or has too many ways through it");
            }
            List<Formula> guard = passed;
            for (int rival : edge.yieldsTo()) {
                guard = with(guard, readiness(edges.get(rival)).negated());
            }
            guard = afterEffects(edge, with(guard, readiness(edge)), arrive);
            goOn(edge, guard, length, arrive);
        }
    }

    private List<Formula> afterEffects(Edge edge, List<Formula> passed, BiConsumer<List<Formula>, Integer> arrive) {
        List<Formula> guard = passed;
        for (Effect effect : edge.effects()) {
            if (effect instanceof Effect.Assert assertion) {
                Formula holds = condition(assertion.condition(), edge);
                arrive.accept(with(guard, holds.negated()), matched);
                guard = with(guard, holds);
            } else if (!(effect instanceof Effect.Print || setsLast(effect))) {
                throw unsupported(edge, "changes the state");
            }
        }
        return guard;
    }

    private void goOn(Edge edge, List<Formula> guard, int length, BiConsumer<List<Formula>, Integer> arrive) {
        int target = edge.target();
        if (isEnd(target)) {
            arrive.accept(guard, matched);
        } else if (edge.continuation() == Edge.Continuation.YIELD) {
            arrive.accept(guard, target);
        } else if (edge.continuation() == Edge.Continuation.INDIVISIBLE
                && locations.get(target).edges().size() > 1) {
            throw unsupported(edge, "is in a d_step that has choices");
        } else {
            follow(target, guard, length + 1, arrive);
            List<Formula> blocked = guard;
            for (Edge next : locations.get(target).edges()) {
                blocked = with(blocked, readiness(next).negated());
            }
            arrive.accept(blocked, target);
        }
    }

    private Formula readiness(Edge edge) {
        if (edge.transfer() != null) {
            throw unsupported(edge, "sends or receives");
        }
        return condition(edge.guard(), edge);
    }

    private Formula condition(Expr expr, Edge edge) {
        if (expr instanceof Expr.Constant) {
            return Arithmetic.isTrue(expr) ? Formula.TRUE : Formula.FALSE;
        } else if (Parts.any(List.of(expr), part -> part == Expr.Builtin.TIMEOUT || part == Expr.Builtin.PID)) {
            throw unsupported(edge, "reads timeout or _pid");
        }
        return propositions.atom(new Proposition(edge.text(), expr));
    }

    private boolean isEnd(int location) {
        return nodes.get(location).kind == Node.Kind.END;
    }

    /** Every statement is lowered with that effect, which a claim does not have. */
    private boolean setsLast(Effect effect) {
        return effect instanceof Effect.Assign assign
                && assign.target().variable().equals(universe.last);
    }

    private static List<Formula> with(List<Formula> guard, Formula more) {
        return Stream.concat(guard.stream(), Stream.of(more)).toList();
    }

    private static Unsupported unsupported(Edge edge, String why) {
        Origin origin = edge.origin();
        String step = edge.text().isEmpty() ? "a step" : "'" + edge.text() + "'";
        return new Unsupported("a claim may only watch the model, and " + step + " " + why
                + (origin == null ? "" : " (" + origin.fileAndLine() + ")"));
    }
}
