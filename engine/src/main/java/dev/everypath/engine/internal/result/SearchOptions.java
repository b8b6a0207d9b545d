package dev.everypath.engine.internal.result;

import dev.everypath.engine.SearchOrder;

/**
 * What the user asked of a search.
 *
 * @param sweep go on after every property is decided, to count the whole graph
 * @param failFast stop at the first violation
 * @param reduce whether reductions may be applied
 */
public record SearchOptions(
        SearchOrder order, Budget budget, boolean sweep, boolean failFast, int workers, boolean reduce) {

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
