package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.space.Successors;
import java.util.Arrays;
import java.util.stream.LongStream;

/** Makes a depth-first path fit to read. */
public final class Shortcuts {
    private Shortcuts() {}

    /**
     * Jumps from each state to the furthest one on the path that is among its successors.
     *
     * @param path state numbers, which rise along any path of first discoveries
     */
    public static long[] shorten(long[] path, Graph graph, Brake brake) {
        Successors successors = graph.newBuffer();
        LongStream.Builder kept = LongStream.builder().add(path[0]);
        int position = 0;
        while (position < path.length - 1) {
            brake.haltIfRequested();
            int furthest = position + 1;
            if (graph.expandAgain(path[position], successors)) {
                for (int offset = 0; offset < successors.end(); offset += successors.width()) {
                    long successor = graph.store().find(successors.words(), offset);
                    furthest = Math.max(furthest, Arrays.binarySearch(path, successor));
                }
            }
            position = furthest;
            kept.add(path[position]);
        }
        return kept.build().toArray();
    }

    public static long[] reversed(long[] path) {
        long[] reversed = new long[path.length];
        Arrays.setAll(reversed, i -> path[path.length - 1 - i]);
        return reversed;
    }
}
