package dev.everypath.frontends.internal.petri;

import dev.everypath.engine.internal.ir.BinaryOp;
import dev.everypath.engine.internal.ir.Edge;
import dev.everypath.engine.internal.ir.Effect;
import dev.everypath.engine.internal.ir.Expr;
import dev.everypath.engine.internal.ir.Location;
import dev.everypath.engine.internal.ir.Parts;
import dev.everypath.engine.internal.ir.ProcessType;
import dev.everypath.engine.internal.ir.Program;
import dev.everypath.engine.internal.ir.Variable;
import dev.everypath.engine.internal.ir.compile.ProgramSpace;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Demand;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.GrowthTest;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Reduction;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.source.Source;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A net as something to check: a variable for each place, and one process with an edge for each transition. */
final class NetModel implements Checkable {
    private final Net net;
    private final List<ModelInfo.Input> inputs;
    private final List<String> warnings;
    private final boolean claimsSafety;
    private final Names placeNames;
    private final Names transitionNames;
    private final List<Expr.Read> tokens;
    private final List<Edge> edges;
    private final boolean isReducible;

    /** With {@code claimsSafety}, the net has the property {@code safe} beside {@code deadlock}. */
    NetModel(Net net, Source source, List<String> warnings, boolean claimsSafety) {
        this(net, List.of(new ModelInfo.Input("petri", source.path(), source.sha256())), warnings, claimsSafety);
    }

    /** A net without inputs was built by code, and is reduced only when that is asked for. */
    NetModel(Net net, List<ModelInfo.Input> inputs, List<String> warnings, boolean claimsSafety) {
        this.net = net;
        this.inputs = inputs;
        this.warnings = List.copyOf(warnings);
        this.claimsSafety = claimsSafety;
        this.isReducible = !inputs.isEmpty();
        this.tokens = new ArrayList<>();
        this.edges = new ArrayList<>();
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

    private NetModel(NetModel built) {
        this.net = built.net;
        this.inputs = built.inputs;
        this.warnings = built.warnings;
        this.claimsSafety = built.claimsSafety;
        this.placeNames = built.placeNames;
        this.transitionNames = built.transitionNames;
        this.tokens = built.tokens;
        this.edges = built.edges;
        this.isReducible = true;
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
    public Optional<Reduction> reduction(StateSpace whole, Demand demand) {
        if (!isReducible) {
            return Optional.empty();
        } else if (demand.whyOrderMatters().isPresent()) {
            return Optional.of(new Reduction(null, demand.whyOrderMatters().get()));
        }
        Conflicts conflicts = new Conflicts(net, placesIn(((ProgramSpace) whole).atoms(demand)), demand.isTemporal());
        TrialWalk walk = new TrialWalk(net, conflicts);
        if (!walk.sawWorthwhileGain()) {
            return Optional.of(new Reduction(null, "few firings are independent of the others and the properties"));
        }
        // Stubborn sets could hide that from a search, and it is mostly a mistake that the user wants to hear of.
        boolean isUnbounded = whole.growthTest().orElse(null) instanceof Coverability growth
                && growth.explain(walk.lastStretch()).isPresent();
        return Optional.of(
                isUnbounded
                        ? new Reduction(null, "the net is unbounded")
                        : new Reduction(new StubbornSpace(whole, conflicts), "stubborn sets"));
    }

    @Override
    public Checkable reducible() {
        return new NetModel(this);
    }

    @Override
    public Program definition() {
        ProcessType process = new ProcessType("", List.of(), List.of(new Location(edges, false)));
        return new Program(tokens.stream().map(Expr.Read::variable).toList(), List.of(process), List.of(0));
    }

    Net net() {
        return net;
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

    private BitSet placesIn(List<Expr> atoms) {
        Set<Variable> read = new HashSet<>();
        Parts.forEach(atoms, expr -> {
            if (expr instanceof Expr.Read count) {
                read.add(count.variable());
            }
        });
        BitSet places = new BitSet();
        for (int place = 0; place < tokens.size(); place++) {
            places.set(place, read.contains(tokens.get(place).variable()));
        }
        return places;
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
