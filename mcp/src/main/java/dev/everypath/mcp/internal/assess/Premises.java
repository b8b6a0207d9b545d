package dev.everypath.mcp.internal.assess;

import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Finds the invariants that hold only because they never apply. The engine does the same for formulas. */
record Premises(Checkable model, Meaning meaning) {
    /** By the id of each such invariant, what is wrong with it. */
    Map<String, String> neverMet(Report report, Consumer<Verification> watcher) {
        Map<String, String> found = new LinkedHashMap<>();
        List<Goal> premises = new ArrayList<>();
        for (Verdict verdict : report.properties()) {
            if (verdict.status() == Status.VERIFIED && verdict.goal().kind() == Goal.Kind.INVARIANT) {
                meaning.structure(verdict.goal()).ifPresent(stated -> {
                    if (stated.propositions().stream()
                            .noneMatch(atom -> atom.text().chars().anyMatch(Character::isLetter))) {
                        found.put(verdict.id(), "nothing of the state is read");
                    }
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
