package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.logic.Automaton;
import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.TemporalFacts;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.BrokenModel;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.search.Verdicts;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Encoding;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Successors;
import dev.everypath.engine.internal.space.Temporal;
import dev.everypath.engine.internal.store.MemoryLedger;
import dev.everypath.engine.internal.temporal.TemporalSearch;
import dev.everypath.engine.internal.translate.TooLarge;
import dev.everypath.engine.internal.translate.Translator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The approximate search for a run that breaks one LTL goal. Where a {@link Dive} suspects one, the exact search
 * examines a {@link Corridor} around it. So a run is fair, replayed and confirmed just as any other.
 */
final class Pursuit {
    final Conventions conventions;
    final SearchOptions options;
    final boolean deadEndsRepeat;

    /** The model's fairness sets and then the goal's propositions, as the exact search numbers them. */
    final List<Atom> atoms;

    final int firstAtom;

    private final Goal goal;
    private final Temporal temporal;
    private volatile @Nullable Chase chase;
    private volatile @Nullable Trace counterexample;
    private volatile @Nullable Ending ending;
    private volatile long millis;
    private volatile boolean hadFalseAlarm;
    private volatile boolean sawAssertionFail;

    private record Chase(StateSpace space, Brake brake, Automaton automaton, Hunt hunt) {}

    Pursuit(Goal goal, Conventions conventions, int firstAtom, SearchOptions options) {
        this.goal = goal;
        this.temporal = Objects.requireNonNull(goal.temporal());
        this.conventions = conventions;
        this.options = options;
        this.firstAtom = firstAtom;
        this.deadEndsRepeat = conventions.repeatsDeadEnds(temporal);
        this.atoms = exactSearch().atoms();
    }

    Ending run(StateSpace space, Brake brake) {
        long startNanos = System.nanoTime();
        Ending outcome = search(space, brake);
        millis = (System.nanoTime() - startNanos) / 1_000_000;
        ending = outcome;
        return outcome;
    }

    Optional<Hunt> hunt() {
        return Optional.ofNullable(chase).map(Chase::hunt);
    }

    boolean isViolated() {
        return counterexample != null;
    }

    boolean sawAssertionFail() {
        return sawAssertionFail;
    }

    /** The verdict, or what becomes of the goal if the check ends so before it has one. */
    Verdict verdictAt(Ending ofCheck) {
        Chase begun = chase;
        Trace run = counterexample;
        Verdict verdict = run != null
                ? Verdicts.fromRun(goal, run)
                : Verdicts.approximate(
                        goal,
                        Objects.requireNonNullElse(ending, ofCheck),
                        begun == null ? Approximation.UNFINISHED : begun.hunt().approximation());
        return verdict.with(new TemporalFacts(
                begun == null ? new Counters(0, 0, 0, 0, 0) : begun.hunt().counters(millis),
                false,
                begun == null ? null : begun.automaton(),
                warnings(),
                null,
                null,
                null));
    }

    /** Ends the search, by throwing, if the exact search finds a violation or a failure of the model near this path. */
    synchronized void submit(Encoding encoding, DiveStack stack) {
        Chase current = Objects.requireNonNull(chase);
        if (counterexample == null) {
            Successors path = new Successors(encoding.words());
            stack.copyTo(path);
            TemporalSearch exact = exactSearch();
            Ending outcome =
                    exact.run(new Corridor(current.space(), encoding, path, current.brake()), current.brake(), false);
            Verdict verdict = exact.verdicts(outcome).get(0);
            if (verdict.status() == Status.VIOLATED) {
                counterexample = verdict.run().map(Trace::notKnownShortest).orElse(null);
            }
            if (outcome.modelError() != null) {
                throw new BrokenModel(outcome.modelError());
            } else if (counterexample == null && outcome.stop() == Stop.MEMORY_BUDGET) {
                throw new OutOfMemoryError("no room to confirm a run");
            }
        }
        if (counterexample != null) {
            throw new Halt(Stop.ALL_DECIDED);
        }
        current.brake().haltIfRequested();
    }

    void noteFalseAlarm() {
        hadFalseAlarm = true;
    }

    void noteFaults(int faults) {
        if ((faults & Fault.Kind.ASSERTION.bit()) != 0 && !sawAssertionFail) {
            sawAssertionFail = true;
        }
    }

    private Ending search(StateSpace space, Brake brake) {
        try {
            brake.haltIfRequested();
            Automaton automaton = temporal instanceof Temporal.Claim claim
                    ? claim.automaton()
                    : Translator.translate(
                            ((Temporal.Stated) temporal).formula().negated(), brake::haltIfRequested);
            Hunt hunt = new Hunt(
                    space,
                    options,
                    new MemoryLedger(options.budget().memoryBytes()),
                    brake,
                    (encoding, stack) -> new ProductTerrain(this, space, automaton, encoding, stack));
            chase = new Chase(space, brake, automaton, hunt);
            return hunt.run(null);
        } catch (TooLarge formula) {
            return new Ending(Stop.SIZE_LIMIT, Objects.requireNonNull(formula.getMessage()), null);
        } catch (Halt halt) {
            return halt.ending(options.budget());
        }
    }

    private TemporalSearch exactSearch() {
        SearchOptions plain =
                new SearchOptions(SearchOrder.AUTO, Budget.NONE, false, false, 1, false, options.fairness(), false);
        return new TemporalSearch(List.of(goal), conventions, firstAtom, plain, SearchListener.SILENT);
    }

    private List<String> warnings() {
        List<String> warnings = new ArrayList<>();
        if (temporal instanceof Temporal.Stated stated) {
            warnings.addAll(stated.warnings());
        }
        if (hadFalseAlarm && counterexample == null) {
            warnings.add("the search met a run that breaks '" + goal.id() + "' but does not count, as when it is not "
                    + "strongly fair; after that it can overlook one that does, even if it misses no state");
        }
        return warnings;
    }
}
