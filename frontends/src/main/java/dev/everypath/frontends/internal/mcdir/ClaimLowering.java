package dev.everypath.frontends.internal.mcdir;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Proposition;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.Propositions;
import dev.everypath.frontends.internal.ir.Build;
import dev.everypath.frontends.internal.ir.Fields;
import dev.everypath.frontends.internal.ir.LabelGoals;
import dev.everypath.frontends.internal.ir.Scope;
import dev.everypath.frontends.internal.ir.WrittenGoals;
import dev.everypath.frontends.internal.source.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes an automaton of a claim process. It has a state for each location, and one more for a failed assertion. */
final class ClaimLowering {
    private static final int LONGEST_ATOMIC = 100;
    private static final int MOST_WAYS = 100_000;
    private static final long ACCEPTING = 1;

    private final Declarations all;
    private final Instance claim;
    private final Optional<Formula> modelAccepts;
    private final Propositions propositions = new Propositions();
    private final List<List<Automaton.Edge>> states = new ArrayList<>();
    private int ways;

    private ClaimLowering(Declarations all, Instance claim) {
        this.all = all;
        this.claim = claim;
        this.modelAccepts = all.anyProcessAt("accept").map(atLabel -> propositions.atom(LabelGoals.atAccept(atLabel)));
    }

    static Goal goal(String id, String text, Declarations all, Instance claim) {
        return WrittenGoals.unlessUndecidable(
                id,
                Goal.Kind.LTL,
                text,
                () -> Goal.temporal(id, Goal.Kind.LTL, text, new ClaimLowering(all, claim).lower()));
    }

    private Temporal lower() {
        if (!claim.locals.variables.isEmpty()
                || claim.arcs.stream()
                        .anyMatch(arc ->
                                arc.hasEffects() || arc.transfer().isPresent() || arc.has("run") || arc.is("dstep"))) {
            throw undecidable("a claim may only watch the model, and '" + claim.name
                    + "' has variables, effects, channel operations or a d_step");
        }
        for (int state = 0; state < claim.locationCount(); state++) {
            int location = claim.traded(state);
            states.add(new ArrayList<>());
            if (claim.hasLabel(location, "end")) {
                states.get(state).add(new Automaton.Edge(Formula.TRUE, state, ACCEPTING));
            } else {
                claim.leaving(location).forEach(arc -> take(location, arc, List.of(enabled(arc)), 0));
            }
        }
        if (claim.arcs.stream().anyMatch(arc -> arc.has("assert"))) {
            states.add(List.of(new Automaton.Edge(Formula.TRUE, states.size(), ACCEPTING)));
        }
        return new Temporal.Claim(Temporal.Claim.Kind.NEVER_CLAIM, new Automaton(states, 1), propositions.list());
    }

    /** Adds the automaton's edges for the move that began at {@code from}, and has come to this edge. */
    private void take(int from, Arc arc, List<Formula> passed, int length) {
        if (length > LONGEST_ATOMIC) {
            throw undecidable("an atomic sequence of the claim '" + claim.name + "' loops");
        }
        List<Formula> guard = passed;
        if (arc.has("assert")) {
            Formula holds = condition(arc.json().required("assert"), arc);
            add(from, with(guard, holds.negated()), claim.locationCount());
            guard = with(guard, holds);
        }
        if (arc.is("atomic") && !claim.hasLabel(arc.to(), "end")) {
            for (Arc next : claim.leaving(arc.to())) {
                Formula isEnabled = enabled(next);
                take(from, next, with(guard, isEnabled), length + 1);
                guard = with(guard, isEnabled.negated());
            }
        }
        add(from, guard, claim.traded(arc.to()));
    }

    /** The model's own accept labels count beside the claim's. */
    private void add(int from, List<Formula> guard, int target) {
        List<Automaton.Edge> leaving = states.get(claim.traded(from));
        boolean accepts = claim.hasLabel(from, "accept");
        leaving.add(new Automaton.Edge(all(guard), target, accepts ? ACCEPTING : 0));
        if (!accepts && modelAccepts.isPresent()) {
            leaving.add(new Automaton.Edge(all(with(guard, modelAccepts.get())), target, ACCEPTING));
        }
    }

    private Formula enabled(Arc arc) {
        List<Formula> tests = new ArrayList<>();
        Fields.find(claim.json, "provided").ifPresent(provided -> tests.add(condition(provided, arc)));
        for (Arc other : arc.mayYield() ? claim.leaving(arc.from()) : List.<Arc>of()) {
            spend(1);
            if (arc.yieldsTo(other, true)) {
                tests.add(guard(other).negated());
            }
        }
        tests.add(guard(arc));
        return all(tests);
    }

    private Formula guard(Arc arc) {
        return arc.part("guard").map(guard -> condition(guard, arc)).orElse(Formula.TRUE);
    }

    private Formula condition(JsonValue written, Arc arc) {
        Expr expr = new McdScope(all, claim, claim, arc.from(), false).lower(written);
        if (expr instanceof Expr.Constant) {
            return Build.isTrue(expr) ? Formula.TRUE : Formula.FALSE;
        }
        return propositions.atom(new Proposition(Arc.infix(written), expr));
    }

    private List<Formula> with(List<Formula> guard, Formula more) {
        spend(guard.size() + more.operands().size());
        return Stream.concat(guard.stream(), Stream.of(more)).toList();
    }

    private void spend(int effort) {
        ways += effort;
        if (ways > MOST_WAYS) {
            throw undecidable(
                    "the claim '" + claim.name + "' has too many ways through its choices and atomic sequences");
        }
    }

    private static Formula all(List<Formula> tests) {
        return tests.size() == 1 ? tests.get(0) : Formula.of(Formula.Op.AND, tests);
    }

    private static Rejection undecidable(String reason) {
        return new Rejection(Scope.NOT_EXECUTED, null, reason);
    }
}
