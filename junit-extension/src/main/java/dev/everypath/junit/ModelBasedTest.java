package dev.everypath.junit;

import dev.everypath.dsl.Check;
import dev.everypath.dsl.SavedRun;
import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.check.Internals;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.junit.internal.drive.Drive;
import dev.everypath.junit.internal.drive.Leg;
import dev.everypath.junit.internal.drive.Mapping;
import dev.everypath.junit.internal.drive.Regression;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.function.ThrowingConsumer;

/**
 * Drives a real object along the paths of its model, and compares the two after each step. It is immutable: each method
 * returns a new one.
 *
 * <pre>{@code
 * ModelBasedTest.of(Everypath.model(PoolModel::new), Pool::new)
 *         .on("lend", Integer.class, Pool::lend)
 *         .on("drain", Pool::drain)
 *         .observe("free", Pool::freeCount)
 *         .assertEveryTransition();
 * }</pre>
 *
 * <p>Each path gets a new real object, which is closed afterwards if it is {@link AutoCloseable}. A test that passes
 * prints what it covered. It shows that the object conforms on the paths tried, and verifies nothing. Naming an action
 * or a variable twice throws {@link IllegalArgumentException}.
 *
 * @param <R> the type of the real object
 * @since 0.1
 */
public final class ModelBasedTest<R> {
    /**
     * Code that is given the real object and something from the model. If it throws, the two differ.
     *
     * @param <R> the type of the real object
     * @param <T> what comes from the model
     */
    @FunctionalInterface
    public interface Code<R, T> {
        /** Called on the thread of the test, for each step that it serves; again while a failing path is shortened. */
        void run(R real, T fromModel) throws Throwable;
    }

    private final Check check;
    private final Mapping<R> mapping;
    private final boolean seesSteps;

    private ModelBasedTest(Check check, Mapping<R> mapping, boolean seesSteps) {
        this.check = Objects.requireNonNull(check, "check");
        this.mapping = mapping;
        this.seesSteps = seesSteps;
    }

    /**
     * Starts from a model with one initial state. Of the check, the budgets of states (100,000 otherwise) and time apply.
     *
     * @param factory makes a real object in that state
     */
    @CheckReturnValue
    public static <R> ModelBasedTest<R> of(Check check, Supplier<R> factory) {
        return new ModelBasedTest<>(check, Mapping.of(start -> factory.get(), false), false);
    }

    /**
     * As {@link #of}, for a model with any number of initial states.
     *
     * @param factory is given the step that chose one, and makes a real object in the state after it
     */
    @CheckReturnValue
    public static <R> ModelBasedTest<R> ofEachStart(Check check, Function<ModelStep, R> factory) {
        return new ModelBasedTest<>(check, Mapping.of(start -> factory.apply(new ModelStep(start)), true), false);
    }

    /** Says what to call for an action, whatever its arguments. */
    @CheckReturnValue
    public ModelBasedTest<R> on(String action, ThrowingConsumer<? super R> call) {
        return with(mapping.calling(action, (real, leg) -> call.accept(real)));
    }

    /** Says what to call for an action, with its first argument. */
    @CheckReturnValue
    public <A> ModelBasedTest<R> on(String action, Class<A> type, Code<? super R, ? super A> call) {
        return with(mapping.calling(action, (real, leg) -> call.run(real, new ModelStep(leg).argument(0, type))));
    }

    /** Says what to call for an action, with all its arguments and the model's states, so as to assert on what the call returns. */
    @CheckReturnValue
    public ModelBasedTest<R> onStep(String action, Code<? super R, ModelStep> call) {
        return new ModelBasedTest<>(
                check, mapping.calling(action, (real, leg) -> call.run(real, new ModelStep(leg))), true);
    }

    /** Names actions in which the real object has no part; {@code "*"} is all that have no call. */
    @CheckReturnValue
    public ModelBasedTest<R> skip(String... actions) {
        return with(mapping.skipping(List.of(actions)));
    }

    /**
     * Says how to read a variable of the model from the real object. Numbers, strings, enum constants (by name), records,
     * arrays, collections and maps are compared by their contents.
     *
     * @param variable as a run prints it, such as {@code free}, {@code owner[2]} or {@code storage.written}
     */
    @CheckReturnValue
    public ModelBasedTest<R> observe(String variable, Function<? super R, ? extends @Nullable Object> observer) {
        return with(mapping.observing(variable, observer));
    }

    /** Adds assertions on the real object, given an instance of the annotated class, or a state of the transition system. */
    @CheckReturnValue
    public <M> ModelBasedTest<R> compare(Class<M> type, Code<? super R, ? super M> assertions) {
        return with(mapping.comparing((real, leg) -> assertions.run(real, Leg.model(leg.after(), type))));
    }

    /**
     * Takes every transition of the model at least once.
     *
     * @throws AssertionError with a shortest sequence of calls after which the two differ; or if a budget ran out
     * @throws IllegalArgumentException if an action has no call, or a name or a type does not fit the model
     */
    public void assertEveryTransition() {
        System.out.println(drive().everyTransition());
    }

    /**
     * As {@link #assertEveryTransition}, but takes this many steps on random paths, which are the same for one seed.
     *
     * @throws IllegalArgumentException also if the number of steps is below 1
     */
    public void assertSample(long seed, long steps) {
        if (steps < 1) {
            throw new IllegalArgumentException("a sample needs at least one step");
        }
        System.out.println(drive().sample(seed, steps));
    }

    /**
     * Takes the steps of a saved counterexample, as a regression test. It passes only if the model no longer has the bug,
     * and the real object conforms. A step that the model no longer allows is called all the same; the call may throw,
     * but must change nothing that is compared. The run is judged as {@link Check#replay} does, and the test fails if that
     * cannot tell whether the bug is gone.
     */
    public void assertRun(SavedRun run) {
        Regression regression = new Regression(model(), mapping);
        System.out.println(regression.run(Internals.detailsOf(check.replay(run))));
    }

    private Drive drive() {
        return new Drive(model(), Internals.optionsOf(check).budget(), mapping);
    }

    private Checkable model() {
        if (!seesSteps && !mapping.comparesStates()) {
            throw new IllegalArgumentException("nothing is compared; add observe(...) or compare(...)");
        }
        return Internals.modelOf(check);
    }

    private ModelBasedTest<R> with(Mapping<R> changed) {
        return new ModelBasedTest<>(check, changed, seesSteps);
    }
}
