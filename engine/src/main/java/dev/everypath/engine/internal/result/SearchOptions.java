package dev.everypath.engine.internal.result;

import dev.everypath.engine.SearchOrder;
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
        boolean satisfying) {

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
}
