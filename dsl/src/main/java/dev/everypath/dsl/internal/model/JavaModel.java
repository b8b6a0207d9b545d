package dev.everypath.dsl.internal.model;

import dev.everypath.dsl.Invariant;
import dev.everypath.dsl.Model;
import dev.everypath.dsl.Reachable;
import dev.everypath.dsl.StepInvariant;
import dev.everypath.dsl.internal.bytecode.Analysis;
import dev.everypath.dsl.internal.bytecode.Survey;
import dev.everypath.dsl.internal.condition.Quantity;
import dev.everypath.dsl.internal.condition.Resolver;
import dev.everypath.dsl.internal.condition.StepRule;
import dev.everypath.dsl.internal.fairness.Actors;
import dev.everypath.dsl.internal.fast.FastModel;
import dev.everypath.dsl.internal.fast.GeneratedModel;
import dev.everypath.dsl.internal.formula.FormulaGoals;
import dev.everypath.dsl.internal.plain.PlainModel;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.ModelClass;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Snapshot;
import dev.everypath.dsl.internal.symmetry.Symmetry;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Definition;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.source.Source;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An annotated class with its constructor's arguments, ready to be checked. */
final class JavaModel implements Checkable {
    private final GeneratedModel generated;
    private final Factory factory;
    private final ModelClass model;
    private final Blueprint blueprint;
    private final Constants constants;
    private final Survey survey;
    private final Map<Field, Snapshot> statics;
    private final @Nullable String defect;

    JavaModel(GeneratedModel generated, Factory factory, Object constructed) {
        this.generated = generated;
        this.factory = factory;
        this.model = ModelClass.of(generated.outline());
        this.blueprint = new Blueprint(model, constructed);
        Constants own = blueprint.constantsOf(constructed);
        this.survey = Holdings.survey(blueprint, own, generated);
        this.statics = Statics.mutable(model.type(), survey.statics());
        this.constants = own.beside(statics);
        this.defect = Construction.defect(blueprint, constructed, factory.build(), survey.statics());
    }

    @Override
    public ModelInfo info() {
        ModelInfo.Input input = new ModelInfo.Input("class", model.type().getName(), digestOfClassFile());
        return new ModelInfo(
                model.type().getSimpleName(), List.of(input), 1, model.state().size());
    }

    @Override
    public List<Goal> goals() {
        List<Goal> goals = new ArrayList<>();
        if (!model.type().getAnnotation(Model.class).allowDeadlock()) {
            goals.add(Goal.deadlock());
        }
        goals.add(Goal.assertions());
        for (int i = 0; i < model.conditions().size(); i++) {
            ModelMethod condition = model.conditions().get(i);
            if (condition.is(Invariant.class)) {
                goals.add(Goal.invariant(condition.name(), "", Quantity.ofCondition(i)));
            } else if (condition.is(StepInvariant.class)) {
                goals.add(Goal.invariant(condition.name(), "", new StepRule(i)));
            } else if (condition.is(Reachable.class)) {
                goals.add(Goal.reach(condition.name(), "", Quantity.ofCondition(i)));
            }
        }
        goals.addAll(FormulaGoals.of(blueprint, this));
        return goals;
    }

    @Override
    public Conventions conventions() {
        Conventions usual = Conventions.USUAL;
        boolean stuttering = model.type().getAnnotation(Model.class).stuttering();
        return new Conventions(usual.deadEnds(), usual.start(), stuttering, usual.fairnessSets());
    }

    @Override
    public List<String> warnings() {
        return generated.analysis().isReadable()
                ? List.of()
                : List.of(
                        "the class file of " + model.type().getName() + " cannot be read, so the search is slower, and"
                                + " does not know of clocks or random numbers in the code that it calls");
    }

    @Override
    public Definition definition() {
        return Outliner.outline(blueprint, generated.analysis()::origin);
    }

    @Override
    public Atom condition(String text, String source) {
        return Resolver.condition(blueprint, survey::isChanged, new ConditionText(text, source));
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        List<Quantity> quantities = atoms.stream().map(Quantity.class::cast).toList();
        Analysis analysis = generated.analysis();
        PlainModel plain =
                new PlainModel(blueprint, analysis::origin, freshConstants(), this::freshConstants, quantities);
        Iterable<Move> initialMoves = defect == null ? plain::initialMoves : List.of(PlainModel.failedStart(defect));
        List<String> doubts = new ArrayList<>(survey.doubts());
        doubts.addAll(constants.doubts());
        return new Space(
                initialMoves,
                new FastModel(generated, blueprint, this::freshConstants, plain, initialMoves, quantities),
                plain.actors(),
                model.actions().stream()
                        .map(action -> new StepLabel("", action.name(), analysis.origin(action.name())))
                        .toList(),
                doubts,
                new StaticWatch(model.type(), survey.trustedStatics()),
                this::mayWriteToSharedConstant);
    }

    @Override
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        return demand.isTemporal() ? Optional.empty() : Symmetry.of(blueprint, whole, demand.goals());
    }

    SortedMap<String, String> premises() {
        return Premises.of(blueprint, survey.trustedStatics());
    }

    private record Space(
            Iterable<Move> initialMoves,
            Encoding encoding,
            Actors actors,
            List<StepLabel> actions,
            List<String> knownDoubts,
            StaticWatch statics,
            BooleanSupplier mayWriteToSharedConstant)
            implements StateSpace {
        @Override
        public boolean isThreadSafe() {
            return doubts().isEmpty() && !mayWriteToSharedConstant.getAsBoolean();
        }

        @Override
        public List<String> doubts() {
            return Stream.concat(knownDoubts.stream(), statics.changes().stream())
                    .toList();
        }

        @Override
        public boolean declaresFairness() {
            return actors.anyIsFair();
        }

        @Override
        public Strength fairnessOf(int actor, Strength imposed) {
            return actors.fairnessOf(actor, imposed);
        }

        @Override
        public boolean runsUserCode() {
            return true;
        }
    }

    /** A step may use a constant as scratch space and leave it as it was, which goes well on one thread alone. */
    private boolean mayWriteToSharedConstant() {
        return model.methods().stream()
                        .anyMatch(method ->
                                generated.analysis().effects(method.name()).writesConstants())
                && constants.shareAnObjectWith(freshConstants());
    }

    /** Each path and cursor has constants of its own where it can, so that a step which changes one can be replayed. */
    private Constants freshConstants() {
        if (constants.canChange()) {
            Object again = factory.build();
            if (Construction.difference(blueprint, constants, again) == null) {
                return blueprint.constantsOf(again).beside(statics);
            }
        }
        return constants;
    }

    private String digestOfClassFile() {
        String file = "/" + model.type().getName().replace('.', '/') + ".class";
        try (InputStream bytes = model.type().getResourceAsStream(file)) {
            return bytes == null ? "" : Source.sha256(bytes.readAllBytes());
        } catch (IOException unreadable) {
            return "";
        }
    }
}
