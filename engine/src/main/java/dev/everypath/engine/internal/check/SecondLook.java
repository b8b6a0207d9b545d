package dev.everypath.engine.internal.check;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.SafetySearch;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.temporal.TemporalSearch;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Wins back, where that is affordable, what partial-order reduction costs a reader: it searches again, with every order
 * of steps, for a shorter run than the one that was found. It sits before the listener, who hears of that run alone.
 */
final class SecondLook implements SearchListener {
    private static final long STATES_FOR_A_RUN = 250_000;
    private static final long STATES_FOR_A_LASSO = 50_000;
    private static final long STATES_FOR_COVERAGE = 20_000;
    private static final long STATES_IN_ALL = 500_000;

    private final SearchOptions options;
    private final Brake brake;
    private final SearchListener listener;
    private final Map<String, Verdict> improved = new ConcurrentHashMap<>();
    private volatile @Nullable Stage stage;
    private volatile long statesLeft = STATES_IN_ALL;

    SecondLook(SearchOptions options, Brake brake, SearchListener listener) {
        this.options = options;
        this.brake = brake;
        this.listener = listener;
    }

    /** Says where the next findings come from, and returns the space to search. */
    StateSpace follow(Stage next) {
        stage = next.space().keepsEveryOrder() || options.order() == SearchOrder.DFS ? null : next;
        return next.space();
    }

    @Override
    public void levelStored(long states) {
        listener.levelStored(states);
    }

    @Override
    public void violated(Verdict verdict) {
        shorten(verdict);
        listener.violated(best(verdict));
    }

    /** Sees to what no listener hears of: witnesses, and the run to a model error. */
    Ending after(SafetySearch safety, Ending ending) {
        Stage current = stage;
        if (current == null) {
            return ending;
        }
        for (Verdict verdict : safety.verdicts(ending)) {
            if (verdict.status() == Status.VERIFIED) {
                shorten(verdict);
            }
        }
        return ending.stop() == Stop.INVALID_MODEL ? afterModelError(current, safety.verdicts(ending), ending) : ending;
    }

    /** A merged step can run into a model error past a violation, so the check takes the course that it has without. */
    private Ending afterModelError(Stage current, List<Verdict> first, Ending ending) {
        SearchOptions asAsked = new SearchOptions(
                SearchOrder.BFS,
                budget(allowance(STATES_FOR_A_RUN)),
                options.sweep(),
                options.failFast(),
                options.workers(),
                false);
        SafetySearch again = new SafetySearch(current.demand().goals(), List.of(), asAsked, SILENT);
        Ending second = again.run(current.withEveryOrder(), brake);
        List<Verdict> verdicts = again.verdicts(second);
        for (int i = 0; i < verdicts.size(); i++) {
            Verdict verdict = verdicts.get(i);
            if (first.get(i).status() == Status.INVALID_MODEL && isShownByRun(verdict)) {
                improved.put(verdict.id(), verdict);
                if (verdict.status() == Status.VIOLATED) {
                    listener.violated(verdict);
                }
            }
        }
        return switch (second.stop()) {
            case INVALID_MODEL, ALL_DECIDED, FAIL_FAST -> second;
            default -> ending;
        };
    }

    private static boolean isShownByRun(Verdict verdict) {
        return verdict.run().isPresent() && verdict.status() != Status.INVALID_MODEL;
    }

    /** How often each action fires in the whole graph, if that is small. */
    Optional<long[]> firings(Stage searched) {
        SafetySearch sweep = search(List.of(), STATES_FOR_COVERAGE, true);
        return sweep.run(searched.withEveryOrder(), brake).stop() == Stop.COMPLETE
                ? Optional.of(sweep.firings())
                : Optional.empty();
    }

    /** The verdict with the best run that is known for its goal. */
    Verdict best(Verdict verdict) {
        Verdict other = improved.get(verdict.id());
        if (other == null) {
            return verdict;
        }
        return verdict.temporal().isPresent() ? other.with(verdict.temporal().get()) : other;
    }

    private void shorten(Verdict verdict) {
        Stage current = stage;
        if (current == null || verdict.run().isEmpty() || verdict.run().get().isShortest() || statesLeft <= 0) {
            return;
        }
        Verdict other = current.demand().isTemporal()
                ? searchForLasso(current, verdict.id())
                : searchForRun(current, verdict.id());
        // The shortest run has the fewest moves, which is not always the fewest steps.
        if (other.status() == verdict.status()
                && other.run().isPresent()
                && (other.run().get().isShortest()
                        || other.run().get().length() <= verdict.run().get().length())) {
            improved.put(verdict.id(), other);
        }
    }

    private Verdict searchForRun(Stage current, String id) {
        List<Goal> goals = new ArrayList<>();
        int position = 0;
        for (Goal goal : current.demand().goals()) {
            boolean isWanted = goal.id().equals(id);
            position = isWanted ? goals.size() : position;
            // The others keep their atoms, which are known by their positions.
            goals.add(isWanted ? goal : new Goal(goal.id(), goal.kind(), goal.text(), goal.atom(), "not looked for"));
        }
        SafetySearch again = search(goals, allowance(STATES_FOR_A_RUN), false);
        Ending ending = again.run(current.withEveryOrder(), brake);
        spend(again.counters(0));
        return again.verdicts(ending).get(position);
    }

    private Verdict searchForLasso(Stage current, String id) {
        int firstAtom = current.demand().firstAtom();
        for (Goal goal : current.demand().goals()) {
            if (goal.id().equals(id)) {
                SearchOptions limited = limited(SearchOrder.AUTO, allowance(STATES_FOR_A_LASSO), false);
                TemporalSearch again =
                        new TemporalSearch(List.of(goal), current.model().conventions(), firstAtom, limited, SILENT);
                Ending ending = again.run(current.withEveryOrder(), brake, false);
                spend(again.counters(0));
                return again.verdicts(ending).get(0);
            }
            firstAtom += Objects.requireNonNull(goal.temporal()).propositions().size();
        }
        throw new IllegalArgumentException("no search was run for " + id);
    }

    /** A breadth-first search promises the shortest run, so only the user's budget limits it. */
    private long allowance(long states) {
        return promisesShortestRuns() ? Budget.UNLIMITED : Math.max(1, Math.min(states, statesLeft));
    }

    private boolean promisesShortestRuns() {
        return options.order() == SearchOrder.BFS && !options.hashing().isApproximate();
    }

    private synchronized void spend(Counters counters) {
        if (!promisesShortestRuns()) {
            statesLeft -= counters.states();
        }
    }

    private SafetySearch search(List<Goal> goals, long states, boolean sweep) {
        return new SafetySearch(goals, List.of(), limited(SearchOrder.BFS, states, sweep), SILENT);
    }

    private SearchOptions limited(SearchOrder order, long states, boolean sweep) {
        return new SearchOptions(order, budget(states), sweep, false, options.workers(), false);
    }

    private Budget budget(long states) {
        Budget asked = options.budget();
        return new Budget(Math.min(states, asked.states()), asked.depth(), asked.millis(), asked.memoryBytes());
    }
}
