package dev.everypath.frontends.internal.mcd;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Strength;

/** How {@code mcd check} searches. */
public final class McdSearch {
    public static final Budget DEFAULT_BUDGET = new Budget(1_000_000, 1_000_000, 60_000, 1024L << 20);
    public static final int MOST_WORKERS = 256;

    private McdSearch() {}

    /** Any number of {@code workers} but 0 asks for a breadth-first search; {@code bfs} promises shortest runs, and so rules out {@code por}. */
    public static SearchOptions options(
            boolean bfs, boolean por, int workers, boolean sweep, Strength fairness, Budget budget) {
        SearchOrder order = bfs || workers > 0 ? SearchOrder.BFS : SearchOrder.DFS;
        return new SearchOptions(order, budget, sweep, false, Math.max(1, workers), por && !bfs, fairness, false);
    }
}
