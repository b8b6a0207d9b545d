package dev.everypath.engine.internal.approximate;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.Conventions;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.temporal.FormulaSearch;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Looks for violations of LTL goals, one after another, with hashes in the place of stored states. */
public final class ApproximateFormulas implements FormulaSearch {
    private final SearchOptions options;
    private final SearchListener listener;
    private final List<Pursuit> pursuits = new ArrayList<>();
    private final List<Atom> atoms = new ArrayList<>();

    /** The state space must know {@link #atoms} by the numbers from {@code firstAtom} on. */
    public ApproximateFormulas(
            List<Goal> goals, Conventions conventions, int firstAtom, SearchOptions options, SearchListener listener) {
        this.options = options;
        this.listener = listener;
        for (Goal goal : goals) {
            Pursuit pursuit = new Pursuit(goal, conventions, firstAtom + atoms.size(), options);
            pursuits.add(pursuit);
            atoms.addAll(pursuit.atoms);
        }
    }

    /** The goal, or a skipped one in its place if no approximate search can check it. */
    public static Goal ifCheckable(Goal goal) {
        return goal.kind() == Goal.Kind.CTL && goal.skipReason() == null
                ? Goal.skipped(goal.id(), goal.kind(), goal.text(), "CTL needs the whole graph, and so the exact store")
                : goal;
    }

    @Override
    public List<Atom> atoms() {
        return atoms;
    }

    @Override
    public boolean hasWork() {
        return !pursuits.isEmpty();
    }

    /** It counts no graph, so a sweep changes nothing. */
    @Override
    public Ending run(StateSpace space, Brake brake, boolean sweep) {
        Ending worst = Ending.of(Stop.ALL_DECIDED, options.budget());
        for (int i = 0; i < pursuits.size() && worst.stop() != Stop.INVALID_MODEL; i++) {
            Pursuit pursuit = pursuits.get(i);
            worst = worst.orWorse(pursuit.run(space, brake));
            if (pursuit.isViolated()) {
                listener.violated(pursuit.verdictAt(worst));
                if (options.failFast() && i + 1 < pursuits.size()) {
                    return worst.orWorse(Ending.of(Stop.FAIL_FAST, options.budget()));
                }
            }
        }
        return worst;
    }

    @Override
    public List<Verdict> verdicts(Ending ending) {
        return pursuits.stream().map(pursuit -> pursuit.verdictAt(ending)).toList();
    }

    @Override
    public boolean sawAssertionFail() {
        return pursuits.stream().anyMatch(Pursuit::sawAssertionFail);
    }

    /** A state is expanded once for each phase of an automaton, so there are no counts of the model's own. */
    @Override
    public long[] firings() {
        return new long[0];
    }

    @Override
    public int stateBytes() {
        return hunts().mapToInt(hunt -> Long.BYTES * hunt.tally().words).max().orElse(0);
    }

    @Override
    public int workers() {
        return hunts().mapToInt(Hunt::workers).max().orElse(1);
    }

    /** The figures of the largest product. */
    @Override
    public Counters counters(long millis) {
        return hunts().map(hunt -> hunt.counters(millis))
                .max(Comparator.comparingLong(Counters::states))
                .orElse(new Counters(0, 0, 0, millis, 0));
    }

    private Stream<Hunt> hunts() {
        return pursuits.stream().flatMap(pursuit -> pursuit.hunt().stream());
    }
}
