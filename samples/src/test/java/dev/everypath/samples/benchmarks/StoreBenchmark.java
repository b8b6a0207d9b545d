package dev.everypath.samples.benchmarks;

import dev.everypath.engine.internal.store.StateStore;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The time to offer one state to the store, with its growth included. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class StoreBenchmark extends Settings {
    private static final int DISTINCT = 8_000_000;

    private final RecordedSearch search = new RecordedSearch();
    private final long[] scattered = new SplittableRandom(1).longs(DISTINCT).toArray();

    /** Nine in ten are repeats. */
    @Benchmark
    @OperationsPerInvocation(RecordedSearch.TRANSITIONS)
    public long asInASearch() {
        StateStore store = search.newStore();
        store.addAll(search.successors.words(), search.successors.end());
        return store.size();
    }

    /** Every one misses the cache. */
    @Benchmark
    @OperationsPerInvocation(DISTINCT)
    public long allNew() {
        StateStore store = search.newStore();
        store.addAll(scattered, DISTINCT);
        return store.size();
    }
}
