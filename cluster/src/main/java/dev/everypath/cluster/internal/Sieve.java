package dev.everypath.cluster.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.spark.SparkFiles;

/**
 * Lets through, once each, the states that are in none of some files. It holds those that come in a table, and streams the
 * files past that. What the table has no room for goes to a local disk, and takes another pass.
 */
record Sieve(StateFiles files, List<String> visited, long roomBytes) {
    private static final String SPILL = "spill-";

    /** Gives a sink blocks of states. */
    interface Candidates {
        void pour(Consumer<long[]> sink) throws IOException;
    }

    void pass(Candidates candidates, StateSink out) throws IOException {
        Shelf local = new Shelf.Mounted(Path.of(SparkFiles.getRootDirectory(), SPILL + UUID.randomUUID())
                .toString());
        StateFiles spills = new StateFiles(local, files.key(), files.form());
        try {
            Candidates rest = candidates;
            for (int pass = 0; ; pass++) {
                String name = Integer.toString(pass);
                if (sift(rest, spills, name, out) == 0) {
                    return;
                }
                local.delete(Integer.toString(pass - 1));
                rest = sink -> spills.readBlocks(name, sink);
            }
        } finally {
            local.delete("");
        }
    }

    /** Returns how many are left for the next pass. */
    private long sift(Candidates candidates, StateFiles spills, String name, StateSink out) throws IOException {
        StateSet table = new StateSet(files.form());
        long left = spills.write(
                name,
                spill -> candidates.pour(block -> table.lookUpEach(block, (words, at, length) -> {
                    if (table.bytes() < roomBytes) {
                        table.add(words, at, length);
                    } else if (table.find(words, at, length) == StateSet.ABSENT) {
                        spill.accept(words, at, length);
                    }
                })));
        BitSet old = visitedAmong(table, files, visited);
        table.forEach(0, table.end(), (words, at, length) -> {
            if (!old.get(at)) {
                out.accept(words, at, length);
            }
        });
        return left;
    }

    /** The places in the table of the states that these files have. */
    static BitSet visitedAmong(StateSet table, StateFiles files, List<String> names) throws IOException {
        BitSet old = new BitSet();
        for (String name : table.size() == 0 ? List.<String>of() : names) {
            files.readBlocks(
                    name,
                    block -> table.lookUpEach(block, (words, at, length) -> {
                        int place = table.find(words, at, length);
                        if (place != StateSet.ABSENT) {
                            old.set(place);
                        }
                    }));
        }
        return old;
    }
}
