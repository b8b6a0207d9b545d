package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Caller;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.lambda.LambdaModel;
import dev.everypath.dsl.internal.typed.Home;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Origin;
import dev.everypath.engine.internal.space.Strength;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;

/**
 * A model made of an immutable value and lambdas that step from one such value to the next. It is immutable.
 *
 * <pre>{@code
 * record Jugs(int big, int small) {}
 *
 * TransitionSystem<Jugs> puzzle = TransitionSystem.builder("jugs", new Jugs(0, 0))
 *         .action("fillBig", jugs -> new Jugs(5, jugs.small()))
 *         .action("emptySmall", jugs -> jugs.small() > 0, jugs -> new Jugs(jugs.big(), 0))
 *         .invariant("notFour", jugs -> jugs.big() != 4)
 *         .build();
 * Result result = Everypath.model(puzzle).check();
 * }</pre>
 *
 * <p>A state is made of records, enums, strings, primitives, optionals, lists, sets, maps, and classes with an
 * {@code equals}. If one has a part that equals only itself, or is changed after it was made, the check throws an
 * {@link dev.everypath.engine.InputException}. The lambdas must depend on their arguments alone, and not on the order
 * within a set or a map. They run on other threads than the caller's.
 *
 * <p>Besides those that it declares, a system has the properties {@code deadlock} and {@code assert}. Any exception in
 * a guard or an effect violates the latter.
 *
 * @param <S> the type of a state
 * @since 0.1
 */
public final class TransitionSystem<S> {
    private final LambdaModel<S> model;

    private TransitionSystem(LambdaModel<S> model) {
        this.model = model;
    }

    /** Starts a system that reports call by this name. */
    public static <S> Builder<S> builder(String name, S initial) {
        return new Builder<S>(new Home(name)).initial(initial);
    }

    /** A condition for this system's formulas, which reports call by this name. */
    @CheckReturnValue
    public Condition condition(String name, Predicate<? super S> test) {
        Objects.requireNonNull(test, "test");
        return new Condition(model.condition(name, test, caller()));
    }

    Checkable model() {
        return model;
    }

    private static Origin caller() {
        return Caller.of(TransitionSystem.class);
    }

    /**
     * Collects one system, on one thread. A method throws {@link dev.everypath.engine.InputException} for a name that
     * is taken or unknown, and {@link IllegalStateException} after {@link #build}.
     *
     * @param <S> the type of a state
     * @since 0.1
     */
    public static final class Builder<S> {
        private final Home home;
        private final LambdaModel<S> model;

        private Builder(Home home) {
            this.home = home;
            this.model = new LambdaModel<>(home);
        }

        /** Lets runs start in this state too. */
        public Builder<S> initial(S state) {
            open().initial(state);
            return this;
        }

        /** Adds a step that is always enabled. A step that changes nothing is still a step. */
        public Builder<S> action(String name, Function<? super S, ? extends S> effect) {
            return action(name, state -> true, effect);
        }

        /** Adds a step that is enabled where the guard is true, and leads to the state that the effect returns. */
        public Builder<S> action(String name, Predicate<? super S> guard, Function<? super S, ? extends S> effect) {
            open().action(
                            name,
                            Objects.requireNonNull(guard, "guard"),
                            Objects.requireNonNull(effect, "effect"),
                            caller());
            return this;
        }

        /**
         * Adds a step for each distinct one of these arguments, which are copied now. A record can carry several.
         *
         * @param arguments a collection, or {@link Values}
         */
        public <P> Builder<S> action(
                String name,
                Iterable<? extends P> arguments,
                BiPredicate<? super S, ? super P> guard,
                BiFunction<? super S, ? super P, ? extends S> effect) {
            open().<P>action(
                            name,
                            Objects.requireNonNull(arguments, "arguments"),
                            Objects.requireNonNull(guard, "guard"),
                            Objects.requireNonNull(effect, "effect"),
                            caller());
            return this;
        }

        /** Adds a step for each distinct argument that a state offers, such as each message in flight. */
        public <P> Builder<S> actionFrom(
                String name,
                Function<? super S, ? extends Iterable<? extends P>> arguments,
                BiPredicate<? super S, ? super P> guard,
                BiFunction<? super S, ? super P, ? extends S> effect) {
            open().<P>actionFrom(
                            name,
                            Objects.requireNonNull(arguments, "arguments"),
                            Objects.requireNonNull(guard, "guard"),
                            Objects.requireNonNull(effect, "effect"),
                            caller());
            return this;
        }

        /**
         * Treats each of these actions at least this fairly, separately for each argument. A step that changes nothing
         * does not count: neither as enabled, nor as taken.
         */
        public Builder<S> fairness(Fairness fairness, String... actions) {
            open().fairness(Strength.valueOf(fairness.name()), List.of(actions));
            return this;
        }

        /** As {@link #fairness}, but all these actions with all their arguments count as one: any step serves it. */
        public Builder<S> groupFairness(Fairness fairness, String... actions) {
            open().groupFairness(Strength.valueOf(fairness.name()), List.of(actions));
            return this;
        }

        /** Adds the property that this holds in every reachable state. The id is a proposition too. */
        public Builder<S> invariant(String id, Predicate<? super S> condition) {
            open().invariant(id, condition, caller());
            return this;
        }

        /** Adds the property that this holds in some reachable state. The id is a proposition too. */
        public Builder<S> reach(String id, Predicate<? super S> condition) {
            open().reach(id, condition, caller());
            return this;
        }

        /** Names a condition, for formulas that are text and for {@link Formulas#condition}. */
        public Builder<S> proposition(String name, Predicate<? super S> condition) {
            open().proposition(name, condition, caller());
            return this;
        }

        /** Where this is true, or that of another call, having no step is not a deadlock. */
        public Builder<S> terminal(Predicate<? super S> condition) {
            open().terminal(condition, caller());
            return this;
        }

        /**
         * Where this is false, a state is counted and checked but not expanded. If that happens, the undecided
         * properties are inconclusive.
         */
        public Builder<S> bound(Predicate<? super S> condition) {
            open().bound(condition, caller());
            return this;
        }

        /** Lets a run pause for ever in any state, unless fairness forbids it, as in TLA+. */
        public Builder<S> stuttering() {
            open().stuttering();
            return this;
        }

        /**
         * Finishes the system.
         *
         * @throws dev.everypath.engine.InputException if it has no action
         */
        @CheckReturnValue
        public TransitionSystem<S> build() {
            open().finish();
            return new TransitionSystem<>(model);
        }

        private LambdaModel<S> open() {
            home.requireUnbuilt();
            return model;
        }
    }
}
