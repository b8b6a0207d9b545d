package dev.everypath.cluster.internal;

import java.io.IOException;
import java.io.Serializable;

/** The stored states of one depth, which lie in the files of this round. */
record Layer(Run run, int partitions, long depth, long skipped, long size) implements Serializable {
    static Layer of(Checkpoint round, long depth) {
        return new Layer(round.stored(), round.partitions(), depth, round.before(depth), round.sizeOf(depth));
    }

    /** All of them. */
    void pour(StateFiles files, StateSink sink) throws IOException {
        if (run.isParted()) {
            for (int partition = 0; partition < partitions; partition++) {
                files.read(run.file(partition), sink);
            }
        } else {
            files.read(run.name(), within(0, 1, sink));
        }
    }

    /** Passes on one task's share of them, if it is given all that is in that task's file. */
    StateSink share(int partition, StateSink sink) {
        return run.isParted() ? sink : within(partition, partitions, sink);
    }

    private StateSink within(int first, int stride, StateSink sink) {
        long[] position = {-skipped};
        return (words, at, length) -> {
            long index = position[0]++;
            if (index >= 0 && index < size && index % stride == first) {
                sink.accept(words, at, length);
            }
        };
    }
}
