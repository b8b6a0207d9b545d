package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ReadsFormulas;
import dev.everypath.frontends.internal.ir.IrCondition;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.ir.Labelled;
import dev.everypath.frontends.internal.ir.Scope;
import dev.everypath.frontends.internal.promela.PromelaModel;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** A Promela model with the properties that mcd gives it, and then those that mcd cannot read. */
record McdPromela(PromelaModel model) implements Checkable, ReadsFormulas, Labelled {
    /** Promela has no way to say this, since {@code init} is a keyword there. */
    private static final Pattern AT_LABEL_OF_INIT = Pattern.compile("\\binit(:\\d+)?@");

    @Override
    public List<Goal> goals() {
        boolean asserts = ((Program) definition())
                .types().stream()
                        .flatMap(type -> type.locations().stream())
                        .flatMap(location -> location.edges().stream())
                        .flatMap(edge -> edge.effects().stream())
                        .anyMatch(effect ->
                                effect instanceof Effect.Assert check && check.kind() == Fault.Kind.ASSERTION);
        boolean hasClaim =
                model.goals().stream().anyMatch(goal -> McdGoals.isClaim(goal, Temporal.Claim.Kind.NEVER_CLAIM));
        return model.goals().stream()
                .filter(goal -> asserts || goal.kind() != Goal.Kind.ASSERT)
                .filter(goal -> !hasClaim || !McdGoals.isClaim(goal, Temporal.Claim.Kind.ACCEPT_LABELS))
                .sorted(Comparator.comparing(goal -> goal.temporal() instanceof Temporal.Stated))
                .toList();
    }

    @Override
    public Temporal.Stated formula(Logic logic, FormulaSource formula) {
        if (AT_LABEL_OF_INIT.matcher(formula.text()).find()) {
            return formula.parse(logic).resolve(atom -> condition(atom, formula.source()));
        }
        return model.formula(logic, new FormulaSource(inPromela(formula.text()), formula.source()));
    }

    @Override
    public ModelInfo info() {
        return model.info();
    }

    @Override
    public Optional<Goal> progress() {
        return model.progress();
    }

    @Override
    public List<String> warnings() {
        return model.warnings();
    }

    @Override
    public Definition definition() {
        return model.definition();
    }

    @Override
    public List<Label> labels() {
        return model.labels();
    }

    @Override
    public Atom condition(String text, String source) {
        return AT_LABEL_OF_INIT.matcher(text).find()
                ? IrCondition.read(Scope.of(this).orElseThrow(), text, source)
                : model.condition(inPromela(text), source);
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        return model.stateSpace(atoms);
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return model.reduction(whole, demand);
    }

    /** mcd writes {@code P:1@label} for {@code P[1]@label}. */
    private static String inPromela(String text) {
        return text.replaceAll("(?<=\\w):(\\d+)@", "[$1]@");
    }
}
