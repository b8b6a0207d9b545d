package dev.everypath.dsl.internal.lambda;

import dev.everypath.dsl.internal.model.JavaAssertions;
import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.dsl.internal.typed.Leaf;
import dev.everypath.dsl.internal.typed.StateTest;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelInfo;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.expression.ConditionText;
import dev.everypath.frontends.internal.expression.Spelling;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A transition system of values of type {@code S}. A builder fills it in, and after {@link #finish} it never changes.
 */
public final class LambdaModel<S> implements Checkable {
    private static final int MOST_ARGUMENTS = 1_000_000;

    private final Home home;
    private final Custody custody;
    private final List<Held> initial = new ArrayList<>();
    private final Map<String, Rule> rules = new LinkedHashMap<>();
    private final Map<String, Strength> fairness = new HashMap<>();
    private final List<Cast.Group> groups = new ArrayList<>();
    private final Map<String, StateTest> named = new LinkedHashMap<>();
    private final List<Goal> goals = new ArrayList<>(List.of(Goal.deadlock(), Goal.assertions()));
    private final List<StateTest> terminals = new ArrayList<>();
    private final List<StateTest> bounds = new ArrayList<>();
    private final List<Captures.Code> code = new ArrayList<>();
    private boolean stuttering;

    public LambdaModel(Home home) {
        this.home = home;
        this.custody = new Custody(home);
    }

    public void initial(S state) {
        initial.add(custody.admit(Objects.requireNonNull(state, "state"), () -> "the initial state"));
    }

    public void action(
            String name, Predicate<? super S> guard, Function<? super S, ? extends S> effect, Origin origin) {
        add(
                new Rule(
                        rules.size(),
                        name,
                        List.of(Rule.NO_ARGUMENT),
                        null,
                        (state, none) -> guard.test(typed(state)),
                        (state, none) -> effect.apply(typed(state)),
                        origin),
                List.of(guard, effect));
    }

    public <P> void action(
            String name,
            Iterable<? extends P> arguments,
            BiPredicate<? super S, ? super P> guard,
            BiFunction<? super S, ? super P, ? extends S> effect,
            Origin origin) {
        List<Object> fixed = distinct(name, arguments);
        add(rule(name, fixed, null, guard, effect, origin), List.of(guard, effect, fixed));
    }

    public <P> void actionFrom(
            String name,
            Function<? super S, ? extends Iterable<? extends P>> arguments,
            BiPredicate<? super S, ? super P> guard,
            BiFunction<? super S, ? super P, ? extends S> effect,
            Origin origin) {
        add(
                rule(name, List.of(), state -> arguments.apply(typed(state)), guard, effect, origin),
                List.of(arguments, guard, effect));
    }

    private <P> Rule rule(
            String name,
            List<Object> fixed,
            @Nullable Function<Object, Iterable<?>> from,
            BiPredicate<? super S, ? super P> guard,
            BiFunction<? super S, ? super P, ? extends S> effect,
            Origin origin) {
        return new Rule(
                rules.size(),
                name,
                fixed,
                from,
                (state, argument) -> guard.test(typed(state), LambdaModel.<P>cast(argument)),
                (state, argument) -> effect.apply(typed(state), LambdaModel.<P>cast(argument)),
                origin);
    }

    private List<Object> distinct(String action, Iterable<?> arguments) {
        Set<Object> distinct = new LinkedHashSet<>();
        int count = 0;
        for (Object argument : arguments) {
            distinct.add(Objects.requireNonNull(argument, "an argument is null"));
            if (++count > MOST_ARGUMENTS) {
                throw home.refusal(
                        "'" + action + "' has more than " + MOST_ARGUMENTS + " arguments, which is the limit");
            }
        }
        return List.copyOf(distinct);
    }

    private void add(Rule rule, List<Object> parts) {
        home.requireNew(rule.name(), rules.keySet(), "an action");
        parts.forEach(part -> note(part, rule.describe(Rule.NO_ARGUMENT), rule.origin()));
        rules.put(rule.name(), rule);
    }

    public void fairness(Strength strength, List<String> actions) {
        requireActions(actions);
        actions.forEach(action -> fairness.merge(action, strength, Strength::atLeast));
    }

    public void groupFairness(Strength strength, List<String> actions) {
        requireActions(actions);
        groups.add(new Cast.Group(actions, strength));
    }

    private void requireActions(List<String> actions) {
        if (actions.isEmpty()) {
            throw home.refusal("fairness needs the name of at least one action");
        }
        for (String action : actions) {
            if (!rules.containsKey(action)) {
                String hint = Spelling.didYouMean(action, rules.keySet());
                throw home.refusal("there is no action '" + action + "'"
                        + (hint.isEmpty() ? "; declare an action before its fairness" : hint));
            }
        }
    }

    public void invariant(String id, Predicate<? super S> test, Origin origin) {
        goals.add(Goal.invariant(id, "", property(id, test, origin)));
    }

    public void reach(String id, Predicate<? super S> test, Origin origin) {
        goals.add(Goal.reach(id, "", property(id, test, origin)));
    }

    private StateTest property(String id, Predicate<? super S> test, Origin origin) {
        home.requireNew(id, goals.stream().map(Goal::id).toList(), "a property");
        return name(id, test, origin);
    }

    public void proposition(String name, Predicate<? super S> test, Origin origin) {
        name(name, test, origin);
    }

    private StateTest name(String name, Predicate<? super S> test, Origin origin) {
        home.requireNew(name, named.keySet(), "a condition");
        StateTest condition = declared("the condition '" + name + "'", test, origin);
        named.put(name, condition);
        return condition;
    }

    public void terminal(Predicate<? super S> test, Origin origin) {
        terminals.add(declared("the test for a terminal state", test, origin));
    }

    public void bound(Predicate<? super S> test, Origin origin) {
        bounds.add(declared("the bound", test, origin));
    }

    public void stuttering() {
        stuttering = true;
    }

    public void finish() {
        if (rules.isEmpty()) {
            throw home.refusal("there is no action");
        }
        initial.forEach(state -> requireAssertions(state.value()));
        home.settle(this);
    }

    /** A condition that is no part of the model; making one changes nothing here. */
    public Tree condition(String name, Predicate<? super S> test, Origin origin) {
        home.requireNew(name, List.of(), "a condition");
        requireAssertions(test);
        return Tree.of(new Leaf.Made(name, home, test("the condition '" + name + "'", test, origin)));
    }

    private StateTest declared(String what, Predicate<? super S> test, Origin origin) {
        note(Objects.requireNonNull(test, "condition"), what, origin);
        return test(what, test, origin);
    }

    @SuppressWarnings("unchecked") // Every state is an S.
    private StateTest test(String what, Predicate<? super S> test, Origin origin) {
        return new LambdaCondition(what, (Predicate<Object>) test, origin, custody);
    }

    private void note(Object part, String what, Origin origin) {
        requireAssertions(part);
        code.add(new Captures.Code(part, what + " (" + origin.fileAndLine() + ")"));
    }

    /** Covers the top-level class in which the lambda, or the class of the object, is written. */
    private static void requireAssertions(Object object) {
        Class<?> host = object.getClass().getNestHost();
        if (host.getClassLoader() != null) {
            JavaAssertions.enableInNest(host);
        }
    }

    private S typed(Object state) {
        return LambdaModel.<S>cast(state);
    }

    /** Each lambda only ever gets back what the builder's signatures made the user give. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    private static <T> T cast(Object value) {
        return (T) value;
    }

    @Override
    public ModelInfo info() {
        return new ModelInfo(
                home.name(),
                List.of(),
                1,
                Math.max(1, Shape.of(initial.get(0).value()).fields().size()));
    }

    @Override
    public List<Goal> goals() {
        return List.copyOf(goals);
    }

    @Override
    public Conventions conventions() {
        Conventions usual = Conventions.USUAL;
        return new Conventions(usual.deadEnds(), usual.start(), stuttering, usual.fairnessSets());
    }

    @Override
    public Atom condition(String text, String source) {
        return new PropositionText(named, new ConditionText(text, source)).read();
    }

    @Override
    public StateSpace stateSpace(List<Atom> atoms) {
        initial.forEach(custody::requireUnchanged);
        Behaviour behaviour = new Behaviour(
                new Steps(List.copyOf(rules.values()), custody),
                atoms.stream().map(StateTest.class::cast).toList(),
                terminals,
                bounds,
                new Cast(custody, fairness, groups));
        List<Captures.Code> watched = new ArrayList<>(code);
        watched.add(new Captures.Code(new Captures.Conditions(atoms), "a condition"));
        Captures captures = new Captures(watched);
        JavaAssertions.enableWhereReached(
                Stream.concat(captures.usersObjects(), initial.stream().map(Held::value))
                        .toList());
        return new ValueSpace(behaviour, initial, captures);
    }
}
