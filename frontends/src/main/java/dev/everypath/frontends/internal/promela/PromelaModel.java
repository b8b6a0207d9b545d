package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.compile.ProgramSpace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Grouping;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.formula.ReadsFormulas;
import dev.everypath.frontends.internal.ir.Label;
import dev.everypath.frontends.internal.ir.Labelled;
import dev.everypath.frontends.internal.promela.lower.Lowering;
import dev.everypath.frontends.internal.promela.syntax.Syntax;
import dev.everypath.frontends.internal.promela.text.Preprocessor;
import dev.everypath.frontends.internal.promela.text.Problems;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A Promela model that has been read. */
public final class PromelaModel implements Checkable, ReadsFormulas, Labelled {
    private final Source source;
    private final Preprocessor preprocessor;
    private final Syntax syntax;
    private final Lowering lowering;
    private final Map<String, Goal> blocks;

    private PromelaModel(Source source, Preprocessor preprocessor, Syntax syntax, Lowering lowering) {
        this.source = source;
        this.preprocessor = preprocessor;
        this.syntax = syntax;
        this.lowering = lowering;
        this.blocks = new PromelaFormulas(syntax, lowering, new Problems()).blocks();
    }

    public static PromelaModel read(Source source, PromelaOptions options) {
        Problems problems = new Problems();
        return ReaderThread.call(problems, () -> {
            Preprocessor preprocessor =
                    new Preprocessor(options.definitions(), options.includeFolders(), options.mayInclude());
            Syntax syntax = new Syntax();
            Lowering lowering = new Lowering(
                    syntax.model(preprocessor.read(source), problems), options.wraps(), options.isExact(), problems);
            return new PromelaModel(source, preprocessor, syntax, lowering);
        });
    }

    @Override
    public ModelInfo info() {
        List<ModelInfo.Input> inputs = new ArrayList<>();
        inputs.add(new ModelInfo.Input("promela", source.path(), source.sha256()));
        for (Source included : preprocessor.includedFiles()) {
            inputs.add(new ModelInfo.Input("promela", included.path(), included.sha256()));
        }
        return new ModelInfo(source.baseName(), inputs, lowering.initialProcesses(), lowering.variables());
    }

    @Override
    public List<Goal> goals() {
        List<Goal> goals = new ArrayList<>(List.of(Goal.deadlock(), Goal.assertions()));
        for (Lowering.Temporal temporal : lowering.temporals()) {
            goals.add(Objects.requireNonNull(
                    blocks.getOrDefault(temporal.id(), lowering.neverClaims().get(temporal.id()))));
        }
        goals.addAll(lowering.labelClaims().stated());
        if (lowering.hasTrace()) {
            goals.add(new Goal("trace", Goal.Kind.TRACE, "", null, null));
        }
        return goals;
    }

    @Override
    public Optional<Goal> progress() {
        return Optional.of(lowering.labelClaims().progress());
    }

    @Override
    public List<String> warnings() {
        List<String> warnings = new ArrayList<>(preprocessor.warnings());
        warnings.addAll(lowering.warnings());
        return warnings;
    }

    @Override
    public Definition definition() {
        return lowering.program(List.of());
    }

    @Override
    public List<Label> labels() {
        return lowering.labels();
    }

    @Override
    public Atom condition(String text, String origin) {
        Problems problems = new Problems();
        return ReaderThread.call(
                problems,
                () -> lowering.condition(syntax.condition(preprocessor.read(new Source(origin, text, "")), problems)));
    }

    @Override
    public Temporal.Stated formula(Logic logic, FormulaSource formula) {
        Problems problems = new Problems();
        Source text = new Source(formula.source(), formula.text(), "");
        return ReaderThread.call(
                problems,
                () -> new PromelaFormulas(syntax, lowering, problems)
                        .read(preprocessor.read(text), logic, Grouping.COMMON));
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        List<Expr> exprs = new ArrayList<>();
        for (Atom atom : atoms) {
            exprs.add((Expr) atom);
        }
        return new ProgramSpace(lowering.program(exprs), exprs, Optional.empty());
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return ((ProgramSpace) whole).reduction(demand);
    }
}
