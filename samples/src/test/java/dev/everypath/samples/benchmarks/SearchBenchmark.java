package dev.everypath.samples.benchmarks;

import dev.everypath.dsl.Everypath;
import dev.everypath.engine.Result;
import dev.everypath.engine.SearchOrder;
import dev.everypath.samples.TwoPhaseCommit;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** The time for a whole check of two-phase commit with eight managers. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class SearchBenchmark extends Settings {
    @Param
    public SearchOrder order;

    @Benchmark
    public Result check() {
        return Everypath.model(() -> new TwoPhaseCommit(8))
                .only("deadlock", "consistent")
                .search(order)
                .check();
    }
}
