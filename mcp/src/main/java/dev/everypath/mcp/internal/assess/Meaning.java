package dev.everypath.mcp.internal.assess;

import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.json.Json;
import dev.everypath.processor.internal.load.CompiledModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What a model's source makes its properties mean, and what it takes for granted, in a form that can be compared. */
final class Meaning {
    private static final int DIGITS = 12;
    private static final int LONGEST_NAME = 100;

    private final Checkable model;
    private final @Nullable JavaMeaning java;
    private final List<ProcessType> types;
    private final List<Goal> ownGoals;

    Meaning(Checkable model) {
        this.model = model;
        java = model instanceof CompiledModel compiled ? new JavaMeaning(compiled) : null;
        types = java == null && model.definition() instanceof Program program ? program.types() : List.of();
        ownGoals = model.goals();
    }

    static String digest(String text) {
        return Json.sha256(text).substring(0, DIGITS);
    }

    /** Whether the model states it. One that is added can have the same id and text, and yet be read otherwise. */
    boolean isOwn(Goal goal) {
        return ownGoals.stream()
                .anyMatch(own -> own.id().equals(goal.id())
                        && own.kind() == goal.kind()
                        && own.text().equals(goal.text())
                        && terms(own).equals(terms(goal)));
    }

    /** A digest for each of the named things that the property rests on. */
    Map<String, String> terms(Goal goal) {
        Map<String, String> terms = new TreeMap<>();
        Temporal temporal = goal.temporal() == null ? structure(goal).orElse(null) : goal.temporal();
        Atom atom = goal.atom();
        if (goal.kind() == Goal.Kind.ASSERT) {
            Map<String, Integer> seen = new HashMap<>();
            assertions().forEach((assertion) -> {
                int count = seen.merge(assertion.getKey(), 1, Integer::sum);
                terms.put(name(assertion.getKey()) + (count == 1 ? "" : " #" + count), digest(assertion.getValue()));
            });
        } else if (java != null) {
            terms.putAll(java.terms(goal));
        } else if (temporal != null) {
            temporal.propositions()
                    .forEach(proposition -> terms.put(name(proposition.text()), digest(proposition.atom())));
            terms.put(
                    name(goal.text().isEmpty() ? "its automaton" : goal.text() + " as a whole"),
                    digest(
                            temporal instanceof Temporal.Stated stated
                                    ? stated.formula().toString()
                                    : ((Temporal.Claim) temporal).automaton().toString()));
        }
        // In an IR, the text of a condition is only a caption.
        if (atom != null
                && java == null
                && (temporal == null
                        || ownGoals.stream().anyMatch(own -> own.id().equals(goal.id())))) {
            terms.put("its condition", digest(atom));
        }
        if (goal.temporal() != null && model.conventions().stuttering()) {
            terms.put("the runs that pause for ever", digest(""));
        }
        return terms;
    }

    List<String> assumptions() {
        List<String> assumptions = new ArrayList<>(java == null ? List.of() : java.assumptions());
        for (ProcessType type : types) {
            Set<String> ends = new LinkedHashSet<>();
            for (Location location : type.locations()) {
                if (location.validEnd()
                        && location.edges().stream()
                                .anyMatch(edge -> edge.effects().stream().noneMatch(Effect.Exit.class::isInstance))) {
                    ends.add(type.name() + " may wait for ever at '"
                            + name(location.edges().get(0).text()) + "'");
                }
            }
            assumptions.addAll(ends);
        }
        model.conventions().fairnessSets().forEach(set -> assumptions.add("infinitely often " + name(set.text())));
        return assumptions;
    }

    boolean hasAssertions() {
        return !assertions().isEmpty();
    }

    /** A condition as a formula over its atoms, if it can be read as one. */
    Optional<Temporal.Stated> structure(Goal goal) {
        if (goal.text().isEmpty() || (goal.kind() != Goal.Kind.INVARIANT && goal.kind() != Goal.Kind.REACH)) {
            return Optional.empty();
        }
        try {
            return Optional.ofNullable((Temporal.Stated)
                            Formulas.goal(goal.id(), Logic.LTL, new FormulaSource(goal.text(), goal.id()), model)
                                    .temporal())
                    .filter(stated -> stated.formula().isPropositional());
        } catch (Rejection noFormula) {
            return Optional.empty();
        }
    }

    /** Each as it is written, with what it means. */
    private List<Map.Entry<String, String>> assertions() {
        List<Map.Entry<String, String>> assertions = new ArrayList<>();
        if (java != null) {
            java.assertions().forEach(text -> assertions.add(Map.entry(text, text + java.methodsNamedIn(text))));
        }
        for (ProcessType type : types) {
            Set<List<Object>> statements = new HashSet<>();
            for (Edge edge : type.locations().stream()
                    .flatMap(location -> location.edges().stream())
                    .toList()) {
                for (Effect effect : edge.effects()) {
                    if (effect instanceof Effect.Assert check
                            && statements.add(Arrays.asList(edge.origin(), edge.text()))) {
                        assertions.add(Map.entry(
                                edge.text() + " in " + type.name(), new Conditions(types).spell(check.condition())));
                    }
                }
            }
        }
        return assertions;
    }

    /** Outside the IR, an atom's text is all that it means. */
    private String digest(Atom atom) {
        return digest(atom instanceof Expr condition ? new Conditions(types).spell(condition) : "");
    }

    private static String name(String text) {
        return text.length() <= LONGEST_NAME ? text : Wording.shorten(text, LONGEST_NAME) + digest(text);
    }
}
