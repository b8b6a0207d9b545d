package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.logic.Formula;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.lint.Diagnosis;
import dev.everypath.frontends.internal.lint.Subject;
import dev.everypath.frontends.internal.listing.JsonObject;
import dev.everypath.frontends.internal.report.JsonOutput;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Says what a property reads and what kind of thing it asks, without a search. */
public final class McdLint {
    private final Checkable model;
    private final JsonObject result = new JsonObject();

    private McdLint(Checkable model) {
        this.model = model;
    }

    /** An empty {@code kind} is {@code invariant}, or {@code ltl} if there is only a formula. */
    public static void write(
            Checkable model, String kind, @Nullable McdExpression expr, @Nullable String formula, Writer out) {
        String meant = !kind.isEmpty() ? kind : expr == null && formula != null ? "ltl" : "invariant";
        McdLint lint = new McdLint(model);
        switch (meant) {
            case "invariant", "reach" -> {
                if (expr == null || formula != null) {
                    throw misuse("a property of kind " + meant + " takes an expr, and no formula");
                }
                lint.condition(meant, expr);
            }
            case "ltl", "ctl" -> {
                if (formula == null || expr != null) {
                    throw misuse("a property of kind " + meant + " takes a formula, and no expr");
                }
                lint.formula(meant.equals("ltl") ? Logic.LTL : Logic.CTL, formula);
            }
            default ->
                throw misuse("the kinds that can be linted are invariant, reach, ltl and ctl, not '" + meant + "'");
        }
        JsonOutput.write(out, lint.result::writeFields);
    }

    private void condition(String kind, McdExpression expr) {
        String error = "";
        try {
            expr.atom(model);
        } catch (Rejection rejection) {
            error = String.valueOf(rejection.getMessage());
        }
        boolean isInvariant = kind.equals("invariant");
        head(expr.text(), kind, expr.variables(), expr.variables(), error);
        result.put("class", isInvariant ? "safety" : "reachability")
                .put("class_basis", isInvariant ? "it must hold in every state" : "it must hold in some state")
                .put("x_free", true)
                .put("temporal", false);
        tail(expr.isConstant(), List.of());
    }

    private void formula(Logic logic, String text) {
        String kind = JsonOutput.spelling(logic);
        String error = "";
        Optional<Subject> read;
        try {
            read = Subject.of(McdGoals.formula("formula", logic, text, model));
        } catch (Rejection rejection) {
            error = String.valueOf(rejection.getMessage());
            read = withoutModel(logic, text);
        }
        List<String> atoms = read.map(Subject::atoms).orElse(List.of());
        result.put("logic", kind);
        head(text, kind, atoms, UsedNames.in(String.join(" ", atoms)), error);
        if (read.isPresent()) {
            diagnose(read.get());
        } else {
            result.put("class", "unknown")
                    .put("class_basis", "the formula does not parse")
                    .put("x_free", false)
                    .put("temporal", true);
            tail(false, List.of());
        }
    }

    private void diagnose(Subject subject) {
        Diagnosis diagnosis = Diagnosis.of(subject);
        Formula formula = subject.formula();
        result.put("class", diagnosis.propertyClass())
                .put(
                        "class_basis",
                        switch (diagnosis.propertyClass()) {
                            case LIVENESS ->
                                "with negations moved inwards, it says that something must happen in the end";
                            case REACHABILITY -> "with negations moved inwards, it says that some path exists";
                            case SAFETY -> "with negations moved inwards, it promises nothing for the future";
                        })
                .put("x_free", !formula.uses(Formula.Op.NEXT))
                .put("temporal", !formula.isPropositional());
        if (subject.logic() == Logic.LTL) {
            result.putAny("nnf", NormalForms.negationNormal(formula, subject.atoms()));
        } else {
            result.putAny("normalised", NormalForms.existential(formula, subject.atoms()));
        }
        tail(
                subject.atoms().stream().noneMatch(atom -> atom.chars().anyMatch(Character::isLetter)),
                Stream.concat(diagnosis.warnings().stream(), diagnosis.notes().stream())
                        .toList());
    }

    private void head(String text, String kind, List<String> atoms, List<String> names, String error) {
        result.put("expr", text)
                .put("kind", kind)
                .put("atoms", atoms)
                .put(
                        "undefined",
                        names.stream()
                                .filter(name -> !error.isEmpty() && !UsedNames.isDefined(name, model))
                                .toList())
                .put("type_ok", error.isEmpty())
                .putAny("type_error", error);
    }

    private void tail(boolean isConstant, List<String> notes) {
        List<String> all = new ArrayList<>(notes);
        if (isConstant) {
            all.add("it reads no state, so its verdict is vacuous: it says nothing about the model");
        }
        result.put("constant", isConstant).put("notes", all);
    }

    private static Optional<Subject> withoutModel(Logic logic, String text) {
        try {
            return Optional.of(Subject.of("formula", logic, new FormulaSource(text, "formula")));
        } catch (Rejection unparsable) {
            return Optional.empty();
        }
    }

    private static Rejection misuse(String message) {
        return new Rejection("usage", null, message);
    }
}
