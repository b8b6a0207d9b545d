package dev.everypath.mcp.internal.assess;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the properties that read no state, and the invariants that never apply. The engine finds such formulas. */
record Premises(Checkable model, Meaning meaning) {
    /** By the id of each such property, what is wrong with it. */
    Map<String, String> neverMet(Report report, Consumer<Verification> watcher) {
        Map<String, String> found = new LinkedHashMap<>();
        List<Goal> premises = new ArrayList<>();
        for (Verdict verdict : report.properties()) {
            if (verdict.status() == Status.VERIFIED && readsNoState(verdict.goal())) {
                found.put(verdict.id(), "nothing of the state is read");
            } else if (verdict.status() == Status.VERIFIED && verdict.goal().kind() == Goal.Kind.INVARIANT) {
                meaning.structure(verdict.goal()).ifPresent(stated -> {
                    premise(stated.formula())
                            .map(atom -> stated.propositions().get(atom.proposition()))
                            .ifPresent(
                                    premise -> premises.add(Goal.reach(verdict.id(), premise.text(), premise.atom())));
                });
            }
        }
        SearchOptions options = report.search().options();
        long millisLeft = options.budget().millis() - report.search().counters().millis();
        if (!premises.isEmpty()) {
            SearchSettings settings = new SearchSettings(options);
            settings.sweep(false);
            settings.failFast(false);
            if (options.budget().millis() != Budget.UNLIMITED) {
                settings.millis(Math.max(1, millisLeft));
            }
            Verification search = new Verification(model, premises, settings.options(), SearchListener.SILENT);
            watcher.accept(search);
            for (Verdict premise : search.run().properties()) {
                if (premise.status() != Status.VERIFIED) {
                    found.putIfAbsent(
                            premise.id(),
                            "'" + premise.goal().text() + "' "
                                    + (premise.status() == Status.VIOLATED
                                            ? "is never true"
                                            : "was not seen to be true within the budget")
                                    + ", so the rest is not tested");
                }
            }
        }
        return found;
    }

    private boolean readsNoState(Goal goal) {
        if (goal.atom() instanceof Expr condition) {
            return Conditions.isConstant(condition);
        }
        return (goal.temporal() instanceof Temporal.Stated stated ? Optional.of(stated) : meaning.structure(goal))
                // AG EX true and EG true say that runs go on, and false that there are none.
                .filter(stated -> stated.formula().op() != Formula.Op.FALSE)
                .filter(stated -> !stated.formula().uses(Formula.Op.SOME_PATH)
                        && !stated.formula().uses(Formula.Op.NEXT))
                .filter(stated -> stated.propositions().stream()
                        .allMatch(part -> part.atom() instanceof Expr condition
                                ? Conditions.isConstant(condition)
                                : part.text().chars().noneMatch(Character::isLetter)))
                .isPresent();
    }

    /** The atom that is read first, and whose being false settles the rest. Any other might fail where it is not read. */
    private static Optional<Formula> premise(Formula invariant) {
        Formula first = invariant.operands().isEmpty() ? invariant : invariant.first();
        return switch (invariant.op()) {
            case IMPLIES -> firstConjunct(first);
            case OR -> first.op() == Formula.Op.NOT ? firstConjunct(first.first()) : Optional.empty();
            case NOT -> first.op() == Formula.Op.AND ? firstConjunct(first) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private static Optional<Formula> firstConjunct(Formula formula) {
        return formula.op() == Formula.Op.AND
                ? firstConjunct(formula.first())
                : Optional.of(formula).filter(one -> one.op() == Formula.Op.ATOM);
    }
}
