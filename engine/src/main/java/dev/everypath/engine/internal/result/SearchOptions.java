package dev.everypath.engine.internal.result;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;

/**
 * What the user asked of a search.
 *
 * @param sweep go on after every property is decided, to count the whole graph
 * @param failFast stop at the first violation
 * @param reduce whether reductions may be applied
 * @param fairness imposed on every process or action, on top of what the model declares
 * @param satisfying whether to name the states in which each CTL formula holds
 */
public record SearchOptions(
        SearchOrder order,
        Budget budget,
        boolean sweep,
        boolean failFast,
        int workers,
        boolean reduce,
        Strength fairness,
        boolean satisfying,
        Hashing hashing) {

    public SearchOptions(
            SearchOrder order,
            Budget budget,
            boolean sweep,
            boolean failFast,
            int workers,
            boolean reduce,
            Strength fairness,
            boolean satisfying) {
        this(order, budget, sweep, failFast, workers, reduce, fairness, satisfying, Hashing.NONE);
    }

    public SearchOptions(
            SearchOrder order, Budget budget, boolean sweep, boolean failFast, int workers, boolean reduce) {
        this(order, budget, sweep, failFast, workers, reduce, Strength.NONE, false);
    }

    public static SearchOptions defaults() {
        return new SearchOptions(
                SearchOrder.AUTO,
                Budget.NONE,
                false,
                false,
                Runtime.getRuntime().availableProcessors(),
                true);
    }

    public SearchOptions with(Hashing changed) {
        return new SearchOptions(order, budget, sweep, failFast, workers, reduce, fairness, satisfying, changed);
    }

    /** Throws {@link Rejection} if the options make no sense together. */
    public void requireCoherent() {
        refuseIf(
                hashing.seed().isPresent() && !hashing.isApproximate(),
                "a seed is for a swarm, or for the fingerprint or bitstate store; the exact search has no use for one");
        refuseIf(
                hashing.isSwarm() && hashing.store() == Store.FINGERPRINT,
                "the members of a swarm use the bitstate store, so choose either a swarm or the fingerprint store");
        refuseIf(
                hashing.isSwarm() && order == SearchOrder.BFS,
                "the members of a swarm search depth first, so choose either a swarm or a breadth-first search");
        refuseIf(
                hashing.isSwarm() && sweep,
                "a swarm cannot count a model's states; sweep with the fingerprint store for that");
    }

    private static void refuseIf(boolean isWrong, String message) {
        if (isWrong) {
            throw new Rejection("usage", null, message);
        }
    }
}
