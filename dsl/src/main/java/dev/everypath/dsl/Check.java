package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.CheckReturnValue;
import dev.everypath.dsl.internal.check.Internals;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.dsl.internal.check.SearchSettings;
import dev.everypath.dsl.internal.check.Selection;
import dev.everypath.dsl.internal.typed.Goals;
import dev.everypath.dsl.internal.typed.Tree;
import dev.everypath.engine.InputException;
import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Logic;
import dev.everypath.frontends.internal.saved.Replayer;
import dev.everypath.frontends.internal.saved.StoredRun;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * A model with the properties and limits of a check, ready for {@link #check()}. It is immutable: each method returns a
 * new one.
 *
 * <p>Without further calls, a check decides all of the model's own properties, and only the heap limits it. A budget
 * that runs out leaves the undecided properties inconclusive. A budget or a number of workers below 1 is refused with an
 * {@link InputException}. So is a condition or a formula that the model cannot read: by the call that adds it or, for an
 * annotated class, when the check starts.
 *
 * @since 0.1
 */
@CheckReturnValue
public final class Check {
    private final Supplier<Checkable> model;
    private final Selection selection;
    private final SearchOptions options;
    private final Listeners listeners;

    /**
     * A model that exists already, so that a property can be refused by the call that adds it.
     *
     * @param searched the same model, with its reductions if they have been asked for
     */
    private record AtHand(Checkable model, Checkable searched) implements Supplier<Checkable> {
        @Override
        public Checkable get() {
            return model;
        }
    }

    Check(Supplier<Checkable> model) {
        this(model, Selection.OWN, SearchOptions.defaults(), Listeners.NONE);
    }

    private Check(Supplier<Checkable> model, Selection selection, SearchOptions options, Listeners listeners) {
        this.model = model;
        this.selection = selection;
        this.options = options;
        this.listeners = listeners;
    }

    static Check of(Checkable model) {
        return new Check(new AtHand(model, model));
    }

    /** Adds the property that a condition, such as {@code "busy + free == 1"}, holds in every reachable state. */
    public Check invariant(String id, String condition) {
        return adding(selection.invariant(id, condition, "invariant '" + id + "'"));
    }

    /** Adds the property that a condition holds in every reachable state. */
    public Check invariant(String id, Condition condition) {
        Tree tree = Trees.ofLtl(condition);
        return adding(selection.goal(loaded -> Goals.invariant(id, tree, loaded)));
    }

    /** Adds the property that a condition holds in some reachable state. */
    public Check reach(String id, String condition) {
        return adding(selection.reach(id, condition, "reach '" + id + "'"));
    }

    /** Adds the property that a condition holds in some reachable state. */
    public Check reach(String id, Condition condition) {
        Tree tree = Trees.ofLtl(condition);
        return adding(selection.goal(loaded -> Goals.reach(id, tree, loaded)));
    }

    /** Adds the property that every run satisfies an LTL formula, such as {@code "G (waiting -> F served)"}. */
    public Check ltl(String id, String formula) {
        return adding(selection.formula(id, Logic.LTL, new FormulaSource(formula, "ltl '" + id + "'")));
    }

    /** Adds the property that every run satisfies a formula, such as {@code always(eventually(served))}. */
    public Check ltl(String id, LtlFormula formula) {
        Tree tree = Trees.ofLtl(formula);
        return adding(selection.goal(loaded -> Goals.temporal(id, Logic.LTL, tree, loaded)));
    }

    /** Adds the property that the initial states satisfy a CTL formula, such as {@code "AG EF idle"}. */
    public Check ctl(String id, String formula) {
        return adding(selection.formula(id, Logic.CTL, new FormulaSource(formula, "ctl '" + id + "'")));
    }

    /** Adds the property that the initial states satisfy a formula, such as {@code somePath().eventually(idle)}. */
    public Check ctl(String id, CtlFormula formula) {
        Tree tree = Trees.ofCtl(formula);
        return adding(selection.goal(loaded -> Goals.temporal(id, Logic.CTL, tree, loaded)));
    }

    /** Treats every action or process at least this fairly, on top of what the model declares. */
    public Check fairness(Fairness fairness) {
        return setting(search -> search.fairness(Strength.valueOf(fairness.name())));
    }

    /**
     * Decides only these properties, and those of other calls to this method. The name of a formula with
     * {@link Ltl#forEach} stands for all its choices.
     *
     * @throws InputException if no id is given
     */
    public Check only(String... ids) {
        return choosing(selection.only(List.of(ids)));
    }

    /** Leaves these properties out, which are named as for {@link #only}. */
    public Check skip(String... ids) {
        return choosing(selection.skip(List.of(ids)));
    }

    /** Sets the order in which states are visited; {@link SearchOrder#AUTO} otherwise. */
    public Check search(SearchOrder order) {
        return setting(search -> search.order(order));
    }

    /**
     * Sets how states are remembered; {@link Store#EXACT} otherwise. Any other store is for a model that does not fit:
     * it finds violations, and leaves the other properties inconclusive.
     */
    public Check store(Store store) {
        return setting(search -> search.store(store));
    }

    /**
     * Looks for violations with this many small, different searches, in the place of one large. It needs little memory
     * however large the model is, and leaves the other properties inconclusive.
     */
    public Check swarm(int members) {
        return setting(search -> search.swarm(members));
    }

    /** Seeds the hashes of an approximate {@link #store}, or the first member of a {@link #swarm}; 1 otherwise. */
    public Check seed(long seed) {
        return setting(search -> search.seed(seed));
    }

    /** Stores at most this many states. */
    public Check budgetStates(long states) {
        return setting(search -> search.states(states));
    }

    /** Takes no step from a state that is more than this many steps deep. */
    public Check budgetDepth(long steps) {
        return setting(search -> search.depth(steps));
    }

    /** Stops after this long. */
    public Check budgetTime(Duration time) {
        return setting(search -> search.millis(TimeUnit.MILLISECONDS.convert(time)));
    }

    /** Keeps the search's own tables within this many mebibytes. */
    public Check budgetMemoryMb(long megabytes) {
        return setting(search -> search.megabytes(megabytes));
    }

    /** Goes on after every property is decided, to count all states. */
    public Check sweep() {
        return setting(search -> search.sweep(true));
    }

    /**
     * Lets the search of a {@link ProcessSystem} or a {@link PetriNet} leave out states on which no verdict depends, as
     * that of a file does unasked. The counts in the result are then those of the smaller graph, and may change from one
     * version to the next.
     */
    public Check withReduction() {
        Supplier<Checkable> reducible = model instanceof AtHand atHand
                ? new AtHand(atHand.model(), atHand.model().reducible())
                : model;
        return new Check(reducible, selection, options, listeners).setting(search -> search.reduce(true));
    }

    /** Stores every state, even of a file or of a model with {@link Symmetric} ids. */
    public Check withoutReduction() {
        return setting(search -> search.reduce(false));
    }

    /** Stops at the first violation, which leaves the undecided properties inconclusive. */
    public Check failFast() {
        return setting(search -> search.failFast(true));
    }

    /** Searches with at most this many threads; otherwise with at most one for each processor. */
    public Check workers(int workers) {
        return setting(search -> search.workers(workers));
    }

    /**
     * Adds a listener that hears how far the search has come, a few times a second and once at its end. The listeners
     * of one run are called from any thread, but never two at once. An exception from one ends the run, which throws it.
     */
    public Check onProgress(Consumer<? super Progress> listener) {
        return new Check(model, selection, options, listeners.withProgress(listener));
    }

    /**
     * Adds a listener that hears of each violation when it is found, and is called as those of {@link #onProgress}
     * are. The result may hold a shorter run for it.
     */
    public Check onViolation(Consumer<? super PropertyResult> listener) {
        return new Check(model, selection, options, listeners.withViolation(listener));
    }

    /**
     * Runs the check and waits for it. It prints nothing, and a violation is a result, not an exception. If the thread
     * is interrupted, it returns what is known by then, and the thread stays interrupted.
     *
     * @throws InputException if the model, a condition or an id is wrong, no property is selected, or settings conflict
     */
    public Result check() {
        return listeners.run(verification());
    }

    /**
     * Starts the check on a daemon thread of its own, and returns at once. Each call starts another run.
     *
     * @throws InputException if the model, a condition or an id is wrong, no property is selected, or settings conflict
     */
    public RunningCheck start() {
        Verification verification = verification();
        return RunningCheck.start(() -> listeners.run(verification), verification::cancel);
    }

    /**
     * Takes the steps of a saved run on this model, which may have changed since, and judges them by the property that
     * the run was saved for. It runs on the calling thread and calls only the actions of the run, in their order, so a
     * debugger can follow it. The fairness is that of this check if it has any, or else the saved one.
     *
     * @throws InputException if the model, a condition or an id is wrong
     */
    public Replay replay(SavedRun run) {
        Checkable loaded = model.get();
        StoredRun stored = run.stored();
        Strength fairness = options.fairness() == Strength.NONE ? stored.fairness() : options.fairness();
        return new Replay(new Replayer(loaded, selection.goalsIfAny(loaded), stored, fairness).run());
    }

    private Verification verification() {
        Plan plan = plan();
        return new Verification(plan.model(), plan.goals(), options, listeners);
    }

    private Check adding(Selection longer) {
        if (model instanceof AtHand atHand) {
            longer.requireLastFits(atHand.get());
        }
        return choosing(longer);
    }

    /** Also for {@link Internals}, which finds this method by its name. */
    Plan plan() {
        Checkable loaded = model.get();
        return new Plan(model instanceof AtHand atHand ? atHand.searched() : loaded, selection.goals(loaded), options);
    }

    /** Also for {@link Internals}, which finds this method by its name. */
    Checkable model() {
        return model.get();
    }

    /** Also for {@link Internals}, which finds this method by its name. */
    SearchOptions options() {
        return options;
    }

    private Check choosing(Selection changed) {
        return new Check(model, changed, options, listeners);
    }

    private Check setting(Consumer<SearchSettings> change) {
        SearchSettings settings = new SearchSettings(options);
        change.accept(settings);
        return new Check(model, selection, settings.options(), listeners);
    }
}
