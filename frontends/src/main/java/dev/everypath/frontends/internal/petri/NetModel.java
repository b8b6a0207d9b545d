package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.compile.ProgramSpace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A net as something to check: a variable for each place, and one process with an edge for each transition. */
final class NetModel implements Checkable {
    private final Net net;
    private final List<ModelInfo.Input> inputs;
    private final List<String> warnings;
    private final boolean claimsSafety;
    private final Names placeNames;
    private final Names transitionNames;
    private final List<Expr.Read> tokens = new ArrayList<>();
    private final List<Edge> edges = new ArrayList<>();

    /** With {@code claimsSafety}, the net has the property {@code safe} beside {@code deadlock}. */
    NetModel(Net net, Source source, List<String> warnings, boolean claimsSafety) {
        this(net, List.of(new ModelInfo.Input("petri", source.path(), source.sha256())), warnings, claimsSafety);
    }

    NetModel(Net net, List<ModelInfo.Input> inputs, List<String> warnings, boolean claimsSafety) {
        this.net = net;
        this.inputs = inputs;
        this.warnings = List.copyOf(warnings);
        this.claimsSafety = claimsSafety;
        this.placeNames = new Names("place", net.places());
        this.transitionNames = new Names("transition", net.transitions());
        for (Net.Place place : net.places()) {
            tokens.add(Expr.read(Variable.scalar(placeNames.label(tokens.size()), 0, place.limit(), place.initial())));
        }
        for (Net.Transition transition : net.transitions()) {
            String label = transitionNames.label(edges.size());
            edges.add(new Edge(guard(transition), effects(transition), 0, label, transition.origin()));
        }
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo(net.name(), inputs, 1, tokens.size());
    }

    @Override
    public List<Goal> goals() {
        if (!claimsSafety) {
            return List.of(Goal.deadlock());
        }
        Expr safe = new Expr.Binary(BinaryOp.LESS_OR_EQUAL, fullestPlace(), Expr.constant(1));
        return List.of(Goal.deadlock(), Goal.invariant("safe", "no place holds more than one token", safe));
    }

    @Override
    public List<Goal> measures() {
        return List.of(
                Goal.maximum("max_tokens_in_place", "", fullestPlace()),
                Goal.maximum("max_tokens_per_marking", "", Expr.fold(BinaryOp.ADD, tokens, 0)));
    }

    /** Those of the Model Checking Contest. */
    @Override
    public Conventions conventions() {
        return new Conventions(Conventions.DeadEnds.END_THE_PATH, Conventions.Start.EVERY, false, List.of());
    }

    @Override
    public List<String> warnings() {
        return warnings;
    }

    @Override
    public Atom condition(String text, String flag) {
        return new NetCondition(this, new ConditionText(text, flag)).lower();
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        List<Expr> expressions = new ArrayList<>();
        atoms.forEach(atom -> expressions.add((Expr) atom));
        Optional<GrowthTest> growthTest = Optional.empty();
        if (!Coverability.isEvidentlyBounded(net)) {
            growthTest = Optional.of(new Coverability(net, placeNames, transitionNames, expressions.size()));
            expressions.addAll(tokens);
        }
        return new ProgramSpace(definition(), expressions, growthTest);
    }

    @Override
    public Program definition() {
        ProcessType process = new ProcessType("", List.of(), List.of(new Location(edges, false)));
        return new Program(tokens.stream().map(Expr.Read::variable).toList(), List.of(process), List.of(0));
    }

    Names placeNames() {
        return placeNames;
    }

    Names transitionNames() {
        return transitionNames;
    }

    Expr tokens(int place) {
        return tokens.get(place);
    }

    Expr fireable(int transition) {
        return edges.get(transition).guard();
    }

    Expr deadlocked() {
        return Expr.not(Expr.fold(BinaryOp.OR, edges.stream().map(Edge::guard).toList(), 0));
    }

    private Expr fullestPlace() {
        return Expr.fold(BinaryOp.MAX, tokens, 0);
    }

    private Expr guard(Net.Transition transition) {
        List<Expr> tests = new ArrayList<>();
        transition.atLeast().forEach((place, count) -> tests.add(apply(BinaryOp.GREATER_OR_EQUAL, place, count)));
        transition.fewerThan().forEach((place, count) -> tests.add(apply(BinaryOp.LESS, place, count)));
        return Expr.fold(BinaryOp.AND, tests, 1);
    }

    private List<Effect> effects(Net.Transition transition) {
        List<Effect> effects = new ArrayList<>();
        transition.change().forEach((place, added) -> {
            Expr count = apply(added < 0 ? BinaryOp.SUBTRACT : BinaryOp.ADD, place, Math.abs(added));
            effects.add(new Effect.Assign(tokens.get(place), count));
        });
        return effects;
    }

    private Expr apply(BinaryOp op, int place, long number) {
        return new Expr.Binary(op, tokens.get(place), Expr.constant(number));
    }
}
