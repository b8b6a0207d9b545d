package dev.everypath.dsl.internal.check;

import dev.everypath.engine.SearchOrder;
import dev.everypath.engine.Store;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Hashing;
import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import java.util.Objects;
import java.util.OptionalLong;

/** Collects search options one at a time, over the defaults or over earlier ones. */
public final class SearchSettings {
    private static final long MEGABYTE = 1 << 20;

    private SearchOrder order;
    private long states;
    private long depth;
    private long millis;
    private long memoryBytes;
    private boolean sweep;
    private boolean failFast;
    private int workers;
    private boolean reduce;
    private Strength fairness;
    private boolean satisfying;
    private Hashing hashing;

    public SearchSettings(SearchOptions base) {
        order = base.order();
        states = base.budget().states();
        depth = base.budget().depth();
        millis = base.budget().millis();
        memoryBytes = base.budget().memoryBytes();
        sweep = base.sweep();
        failFast = base.failFast();
        workers = base.workers();
        reduce = base.reduce();
        fairness = base.fairness();
        satisfying = base.satisfying();
        hashing = base.hashing();
    }

    public void order(SearchOrder order) {
        this.order = Objects.requireNonNull(order, "order");
    }

    public void states(long states) {
        this.states = positive(states, "the state budget");
    }

    public void depth(long depth) {
        this.depth = positive(depth, "the depth budget");
    }

    public void millis(long millis) {
        this.millis = positive(millis, "the time budget in milliseconds");
    }

    public void megabytes(long megabytes) {
        memoryBytes = Math.min(positive(megabytes, "the memory budget"), Long.MAX_VALUE / MEGABYTE) * MEGABYTE;
    }

    public void sweep(boolean sweep) {
        this.sweep = sweep;
    }

    public void failFast(boolean failFast) {
        this.failFast = failFast;
    }

    public void workers(int workers) {
        this.workers = (int) positive(workers, "the number of workers");
    }

    public void reduce(boolean reduce) {
        this.reduce = reduce;
    }

    public void fairness(Strength fairness) {
        this.fairness = fairness;
    }

    public void satisfying(boolean satisfying) {
        this.satisfying = satisfying;
    }

    public void store(Store store) {
        hashing = new Hashing(Objects.requireNonNull(store, "store"), hashing.swarm(), hashing.seed());
    }

    public void swarm(long members) {
        hashing = new Hashing(hashing.store(), positive(members, "the size of a swarm"), hashing.seed());
    }

    public void seed(long seed) {
        hashing = new Hashing(hashing.store(), hashing.swarm(), OptionalLong.of(seed));
    }

    public SearchOptions options() {
        return new SearchOptions(
                order,
                new Budget(states, depth, millis, memoryBytes),
                sweep,
                failFast,
                workers,
                reduce,
                fairness,
                satisfying,
                hashing);
    }

    private static long positive(long value, String what) {
        if (value < 1) {
            throw new Rejection("usage", null, what + " must be at least 1, but it is " + value);
        }
        return value;
    }
}
