package dev.everypath.samples.benchmarks;

import dev.everypath.engine.internal.space.Cursor;
import dev.everypath.engine.internal.space.Successors;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** The time to load one state and generate its successors. */
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class SuccessorBenchmark extends Settings {
    private final RecordedSearch search = new RecordedSearch();
    private final Cursor cursor = search.encoding.newCursor();
    private final Successors buffer = new Successors(search.encoding.words());

    @Benchmark
    @OperationsPerInvocation(RecordedSearch.STATES)
    public long expand() {
        long words = 0;
        long[] packed = new long[search.states.width()];
        for (long state = 0; state < RecordedSearch.STATES; state++) {
            cursor.load(search.states.read(state, packed), 0);
            buffer.truncate(0);
            cursor.successors(buffer);
            words += buffer.end();
        }
        return words;
    }
}
