package dev.everypath.mcp.internal.assess;

import dev.everypath.engine.internal.ir.interpret.Interpreter;
import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.mcp.internal.evidence.Gap;
import dev.everypath.mcp.internal.evidence.GapKind;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds everything in a report that weakens a pass. Each kind is given once, with all the properties that it bears on. */
final class Gaps {
    private final Checkable model;
    private final Meaning meaning;
    private final Report report;
    private final Map<GapKind, Set<String>> details = new EnumMap<>(GapKind.class);
    private final Map<GapKind, Set<String>> properties = new EnumMap<>(GapKind.class);

    Gaps(Checkable model, Meaning meaning, Report report) {
        this.model = model;
        this.meaning = meaning;
        this.report = report;
    }

    /**
     * Call it once.
     *
     * @param isUnasserted whether the default properties come to nothing but freedom from deadlock
     * @param idlePremises by the id of a property, why it says nothing
     */
    List<Gap> find(boolean isUnasserted, Map<String, String> idlePremises) {
        report.modelError()
                .ifPresent(run -> add(
                        GapKind.INVALID_MODEL,
                        run.fault() == null ? "the model fails" : run.fault().describe()));
        report.properties().forEach(this::ofVerdict);
        idlePremises.forEach((id, premise) -> add(GapKind.VACUOUS, "in '" + id + "', " + premise, id));
        if (report.search().options().hashing().isApproximate()) {
            add(GapKind.APPROXIMATE_STORE, "states were kept as hashes");
        }
        report.warnings().forEach(this::ofWarning);
        ofSelection(isUnasserted);
        List<Gap> gaps = new ArrayList<>();
        details.forEach((kind, texts) ->
                gaps.add(kind.gap(String.join("; ", texts), List.copyOf(properties.getOrDefault(kind, Set.of())))));
        return gaps;
    }

    private void ofVerdict(Verdict verdict) {
        String id = verdict.id();
        String reason = verdict.reason().orElse("");
        switch (verdict.status()) {
            case VIOLATED -> add(GapKind.VIOLATED, "a property fails", id);
            case INCONCLUSIVE -> add(undecided(reason), reason, id);
            case NOT_EXECUTED -> add(GapKind.NOT_EXECUTED, reason, id);
            case INVALID_MODEL -> add(GapKind.INVALID_MODEL, report.modelError().isPresent() ? "" : reason);
            case VERIFIED ->
                verdict.temporal().stream()
                        .flatMap(facts -> facts.warnings().stream())
                        .filter(warning -> warning.startsWith("vacu") && !restates(verdict.goal(), warning))
                        .forEach(warning -> add(GapKind.VACUOUS, warning, id));
        }
    }

    /** That p and q never change is just what {@code [] (p && !q)} says. */
    private static boolean restates(Goal goal, String warning) {
        return goal.temporal() instanceof Temporal.Stated stated
                && fixedAtoms(stated.formula(), true, false)
                        .anyMatch(atom -> warning.startsWith(
                                "vacuity hint for " + goal.id() + ": '" + stated.write(atom) + "' "));
    }

    /** The atoms that must keep one value if the part has this one, at the start or {@code always}. */
    private static Stream<Formula> fixedAtoms(Formula part, boolean value, boolean always) {
        Formula.Op op = part.op();
        boolean lasts = op == (value ? Formula.Op.ALWAYS : Formula.Op.EVENTUALLY);
        if (op == Formula.Op.ATOM) {
            return always ? Stream.of(part) : Stream.empty();
        } else if (op == Formula.Op.NOT) {
            return fixedAtoms(part.first(), !value, always);
        } else if (lasts
                || op == (value ? Formula.Op.AND : Formula.Op.OR)
                || (op == (value ? Formula.Op.EVERY_PATH : Formula.Op.SOME_PATH))) {
            return part.operands().stream().flatMap(operand -> fixedAtoms(operand, value, always || lasts));
        }
        return Stream.empty();
    }

    /** A formula has a search of its own, which may have been cut by another budget than the last. */
    private GapKind undecided(String reason) {
        for (GapKind budget :
                List.of(GapKind.STATE_BUDGET, GapKind.DEPTH_BUDGET, GapKind.TIME_BUDGET, GapKind.MEMORY_BUDGET)) {
            if (reason.startsWith(budget.name().toLowerCase(Locale.ROOT).replace('_', ' '))) {
                return budget;
            }
        }
        return report.search().stop() == Stop.MODEL_BOUNDS ? GapKind.MODEL_BOUNDS : GapKind.UNDECIDED;
    }

    private void ofWarning(String warning) {
        if (report.firings().warning().filter(warning::endsWith).isPresent()) {
            add(GapKind.ACTION_NEVER_FIRED, warning);
        } else if (Interpreter.isOfAWrap(warning)) {
            add(GapKind.VALUE_TRUNCATED, warning);
        } else if (warning.startsWith("an assertion fails")) {
            add(GapKind.ASSERTION_IGNORED, warning);
        }
    }

    private void ofSelection(boolean isUnasserted) {
        List<Goal> checked = report.properties().stream().map(Verdict::goal).toList();
        if (checked.isEmpty()) {
            add(GapKind.NO_PROPERTY, "the model has no property, and none was given");
        } else if (isUnasserted
                && checked.stream()
                        .allMatch(goal -> goal.kind() == Goal.Kind.DEADLOCK || goal.kind() == Goal.Kind.ASSERT)) {
            add(
                    GapKind.NO_PROPERTY,
                    "the model has no assertion and no property; only deadlock was looked for",
                    "assert");
        }
        Set<String> ownChecked =
                checked.stream().filter(meaning::isOwn).map(Goal::id).collect(Collectors.toSet());
        boolean seeksDeadlock = checked.stream().anyMatch(goal -> goal.kind() == Goal.Kind.DEADLOCK);
        for (Goal own : model.goals()) {
            if (own.kind() == Goal.Kind.DEADLOCK ? !seeksDeadlock : !ownChecked.contains(own.id())) {
                add(GapKind.PROPERTY_SKIPPED, "the model has properties that were not checked", own.id());
            }
        }
    }

    private void add(GapKind kind, String detail, String... ids) {
        Set<String> texts = details.computeIfAbsent(kind, first -> new LinkedHashSet<>());
        if (!detail.isEmpty()) {
            texts.add(detail);
        }
        properties.computeIfAbsent(kind, first -> new LinkedHashSet<>()).addAll(List.of(ids));
    }
}
