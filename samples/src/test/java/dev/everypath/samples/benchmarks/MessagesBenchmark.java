package dev.everypath.samples.benchmarks;

import dev.everypath.dsl.Everypath;
import dev.everypath.samples.TwoPhaseCommit;
import dev.everypath.samples.TwoPhaseCommitWithMessages;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Two-phase commit for eight managers: with flags, with a set of messages, and searched without Everypath. */
@OutputTimeUnit(TimeUnit.MILLISECONDS)
public class MessagesBenchmark extends Settings {
    private static final int MANAGERS = 8;
    private static final int STATES = 1_745_408;

    @Benchmark
    public long flags() {
        return check(() -> new TwoPhaseCommit(MANAGERS));
    }

    @Benchmark
    public long setOfRecords() {
        return check(() -> new TwoPhaseCommitWithMessages(MANAGERS));
    }

    @Benchmark
    public long plainHashSet() {
        return requireAll(HashSetSearch.states(MANAGERS));
    }

    private static long check(Supplier<?> model) {
        return requireAll(Everypath.model(model)
                .only("deadlock", "consistent")
                .workers(1)
                .check()
                .states());
    }

    private static long requireAll(long states) {
        if (states != STATES) {
            throw new IllegalStateException(states + " states");
        }
        return states;
    }
}
