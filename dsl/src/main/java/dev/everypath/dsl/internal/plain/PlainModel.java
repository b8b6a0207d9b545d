package dev.everypath.dsl.internal.plain;

import dev.everypath.dsl.Action;
import dev.everypath.dsl.Bound;
import dev.everypath.dsl.Terminal;
import dev.everypath.dsl.internal.condition.Quantity;
import dev.everypath.dsl.internal.fairness.Actors;
import dev.everypath.dsl.internal.network.Networks;
import dev.everypath.dsl.internal.network.Wiretap;
import dev.everypath.dsl.internal.structure.Blueprint;
import dev.everypath.dsl.internal.structure.Capture;
import dev.everypath.dsl.internal.structure.Constants;
import dev.everypath.dsl.internal.structure.Domain;
import dev.everypath.dsl.internal.structure.Instances;
import dev.everypath.dsl.internal.structure.ModelMethod;
import dev.everypath.dsl.internal.structure.Variable;
import dev.everypath.engine.internal.space.Call;
import dev.everypath.engine.internal.space.CallFilter;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Move;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StepLabel;
import dev.everypath.engine.internal.space.Traffic;
import java.lang.annotation.Annotation;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs a model's methods on copies of its states. */
public final class PlainModel {
    private final Blueprint blueprint;
    private final Function<String, Origin> origins;
    private final Supplier<Constants> unchangedConstants;
    private final List<Quantity> atoms;
    private final Actors actors;
    private volatile Constants constants;

    /** What one call did. */
    private record Outcome(
            @Nullable Object result,
            @Nullable Throwable thrown,
            Supplier<Capture> after,
            @Nullable String changedConstant) {}

    /**
     * Prepares the plain path for one check.
     *
     * @param origins where each method is, by its name
     * @param unchangedConstants gives constants to go on with, after a method has changed these
     */
    public PlainModel(
            Blueprint blueprint,
            Function<String, Origin> origins,
            Constants constants,
            Supplier<Constants> unchangedConstants,
            List<Quantity> atoms) {
        this.blueprint = blueprint;
        this.origins = origins;
        this.constants = constants;
        this.unchangedConstants = unchangedConstants;
        this.atoms = atoms;
        this.actors = new Actors(blueprint.model().actions(), Values::text);
    }

    public Actors actors() {
        return actors;
    }

    /** The state with these values, which nobody may change afterwards. */
    public ModelState state(@Nullable Object[] values) {
        return new ModelState(this, values);
    }

    /** One move into each initial state, worked out as it is asked for. */
    public Iterator<Move> initialMoves() {
        ModelState constructed = state(blueprint.constructedValues());
        List<ModelMethod> initials = blueprint.model().initials();
        if (initials.isEmpty()) {
            String breach = blueprint.breachAtStart(constants);
            return List.of(breach == null ? Move.start(constructed) : failedStart("after the constructor, " + breach))
                    .iterator();
        }
        return new Moves(initials, constructed, Fault.Kind.MODEL_ERROR, null);
    }

    /** The move of a model that fails before it has a state. */
    public static Move failedStart(String message) {
        return new Move(List.of(), null, new Fault(Fault.Kind.MODEL_ERROR, message, null));
    }

    /** Without a filter, every move with its actors. */
    List<Move> moves(ModelState from, @Nullable CallFilter filter) {
        List<Move> moves = new ArrayList<>();
        new Moves(blueprint.model().actions(), from, Fault.Kind.ASSERTION, filter).forEachRemaining(moves::add);
        return moves;
    }

    /** Makes a call again, on a copy of the state whose networks are tapped. */
    List<Traffic> traffic(ModelState from, Call call) {
        List<Variable> variables = blueprint.variables();
        if (!Networks.existIn(variables, from.values())) {
            return List.of();
        }
        Wiretap tap = new Wiretap();
        List<Object> arguments =
                call.arguments().stream().map(Call.Argument::object).toList();
        for (ModelMethod action : blueprint.model().actions()) {
            if (action.name().equals(call.action())) {
                run(
                        action,
                        from,
                        arguments,
                        instance -> Networks.forEach(variables, from.values(), instance, tap::attach));
            }
        }
        return tap.heard();
    }

    Blueprint blueprint() {
        return blueprint;
    }

    Object instanceIn(ModelState state) {
        return blueprint.instantiate(constants, state.values());
    }

    Quantity atom(int position) {
        return atoms.get(position);
    }

    boolean isValidEnd(ModelState state) {
        return anyAnswers(true, Terminal.class, state);
    }

    boolean isCut(ModelState state) {
        return anyAnswers(false, Bound.class, state);
    }

    Optional<Move> stepAgainst(int condition, ModelState from) {
        ModelMethod rule = blueprint.model().conditions().get(condition);
        return (from.isCut() ? List.<Move>of() : from.moves())
                .stream()
                        .filter(move -> move.target() instanceof ModelState after && !keeps(rule, from, after))
                        .findFirst();
    }

    private boolean keeps(ModelMethod rule, ModelState before, ModelState after) {
        Object earlier = instanceIn(before);
        boolean answer = (Boolean) ask(rule, after, List.of(earlier));
        ModelState left = state(blueprint.capture(earlier, constants).values());
        if (!left.equals(before)) {
            throw new ModelFault(
                    "'" + rule.name() + "' changed " + before.firstDifference(left)
                            + " in the state before the step, but only an action may change the state",
                    origins.apply(rule.name()));
        }
        return answer;
    }

    /** Calls a method that must change nothing, and must not fail. */
    Object ask(ModelMethod method, ModelState state, List<@Nullable Object> arguments) {
        Outcome outcome = run(method, state, arguments);
        Origin origin = origins.apply(method.name());
        String name = "'" + method.name() + "'";
        if (outcome.thrown() != null) {
            throw new ModelFault(
                    name + " threw " + Thrown.describe(outcome.thrown()),
                    Thrown.origin(outcome.thrown()).orElse(origin));
        } else if (outcome.changedConstant() != null) {
            throw new ModelFault(constantChanged(outcome.changedConstant()), origin);
        }
        Capture capture = outcome.after().get();
        ModelState after = state(capture.values());
        if (!after.equals(state)) {
            throw new ModelFault(
                    name + " changed " + state.firstDifference(after) + ", but only an action may change the state",
                    origin);
        }
        String breach = capture.breachOfShape();
        if (breach != null) {
            throw new ModelFault("after " + name + ", " + breach, origin);
        } else if (outcome.result() == null) {
            throw new ModelFault(name + " returned null; return an empty array or collection", origin);
        }
        return outcome.result();
    }

    private boolean anyAnswers(boolean answer, Class<? extends Annotation> role, ModelState state) {
        for (ModelMethod method : blueprint.model().conditions()) {
            if (method.is(role) && ask(method, state, List.of()).equals(answer)) {
                return true;
            }
        }
        return false;
    }

    /** The move that one call makes, or null if it is not enabled. */
    private @Nullable Move attempt(ModelMethod method, ModelState from, List<Object> arguments, Fault.Kind ifThrown) {
        Outcome outcome = run(method, from, arguments);
        if (Boolean.FALSE.equals(outcome.result()) && outcome.changedConstant() == null) {
            return null;
        }
        Origin origin = origins.apply(method.name());
        StepLabel label = StepLabel.of(Values.call(method, arguments), origin);
        Capture capture = outcome.after().get();
        ModelState after = state(capture.values());
        Fault fault = faultOf(outcome, capture.breach(), origin, ifThrown);
        return new Move(List.of(new Move.Hop(label, after)), fault == null ? after : null, fault);
    }

    private @Nullable Fault faultOf(Outcome outcome, @Nullable String breach, Origin origin, Fault.Kind ifThrown) {
        if (outcome.changedConstant() != null) {
            return new Fault(Fault.Kind.MODEL_ERROR, constantChanged(outcome.changedConstant()), origin);
        } else if (outcome.thrown() != null) {
            return new Fault(
                    ifThrown,
                    Thrown.describe(outcome.thrown()),
                    Thrown.origin(outcome.thrown()).orElse(origin));
        }

        return breach == null ? null : new Fault(Fault.Kind.MODEL_ERROR, breach, origin);
    }

    private static String constantChanged(String name) {
        return "the constant '" + name + "' was changed; if it is state, remove its @Constant";
    }

    private Outcome run(ModelMethod method, ModelState from, List<? extends @Nullable Object> arguments) {
        return run(method, from, arguments, instance -> {});
    }

    private Outcome run(
            ModelMethod method, ModelState from, List<? extends @Nullable Object> arguments, Consumer<Object> prepare) {
        Constants given = constants;
        Object instance = blueprint.instantiate(given, from.values());
        prepare.accept(instance);
        @Nullable Object[] copies = arguments.toArray();
        Arrays.setAll(copies, i -> Instances.deepCopy(copies[i]));
        Object result = null;
        Throwable thrown = null;
        try {
            result = method.declaration().invoke(instance, copies);
        } catch (InvocationTargetException failure) {
            if (failure.getCause() instanceof OutOfMemoryError exhausted) {
                throw exhausted;
            }
            thrown = failure.getCause();
        } catch (IllegalAccessException e) {
            throw new IllegalStateException(e);
        }
        String changedConstant = given.changedIn(instance);
        if (changedConstant != null) {
            constants = unchangedConstants.get();
        }
        return new Outcome(result, thrown, () -> blueprint.capture(instance, given), changedConstant);
    }

    private Object source(Domain domain, ModelState state, List<Object> earlier) {
        if (domain instanceof Domain.OfMethod source) {
            return ask(
                    source.method(),
                    state,
                    source.arguments().stream()
                            .<@Nullable Object>map(earlier::get)
                            .toList());
        }
        Domain.OfField source = (Domain.OfField) domain;
        Object elements = Instances.get(source.field(), instanceIn(state));
        if (elements == null) {
            throw new ModelFault("'" + source.field().getName() + "' is null, but a @From takes its elements", null);
        }
        return elements;
    }

    /** The enabled calls of some methods from one state. */
    private final class Moves implements Iterator<Move> {
        private final Iterator<ModelMethod> methods;
        private final ModelState from;
        private final Fault.Kind ifThrown;
        private final @Nullable CallFilter filter;
        private @Nullable ModelMethod method;
        private Iterator<List<Object>> arguments = Collections.emptyIterator();
        private @Nullable Move found;

        Moves(List<ModelMethod> methods, ModelState from, Fault.Kind ifThrown, @Nullable CallFilter filter) {
            this.methods = filter == null
                    ? methods.iterator()
                    : methods.stream()
                            .filter(named -> filter.admitsAction(named.name()))
                            .iterator();
            this.filter = filter;
            this.from = from;
            this.ifThrown = ifThrown;
        }

        @Override
        public boolean hasNext() {
            try {
                while (found == null) {
                    if (method != null && arguments.hasNext()) {
                        found = moveOf(method, arguments.next());
                    } else if (methods.hasNext()) {
                        method = methods.next();
                        arguments = new Combinations(
                                blueprint.domains(method.name()), (domain, earlier) -> source(domain, from, earlier));
                    } else {
                        return false;
                    }
                }
            } catch (ModelFault sourceFailed) {
                String name = Objects.requireNonNull(method).name();
                StepLabel label = new StepLabel("", name + "(...)", origins.apply(name));
                found = new Move(List.of(new Move.Hop(label, from)), null, sourceFailed.fault());
                arguments = Collections.emptyIterator();
            }
            return true;
        }

        private @Nullable Move moveOf(ModelMethod called, List<Object> values) {
            if (filter != null) {
                return filter.admits(Values.call(called, values)) ? attempt(called, from, values, ifThrown) : null;
            }
            Move move = attempt(called, from, values, ifThrown);
            if (move == null || move.target() == null || !called.is(Action.class) || from.equals(move.target())) {
                return move;
            }
            return move.by(actors.of(called.name(), values));
        }

        @Override
        public Move next() {
            Move move = hasNext() ? found : null;
            if (move == null) {
                throw new NoSuchElementException();
            }
            found = null;
            return move;
        }
    }
}
