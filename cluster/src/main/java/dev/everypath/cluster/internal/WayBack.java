package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.space.PlainState;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.apache.spark.broadcast.Broadcast;

/**
 * Finds a shortest path to a stored state. No state has a link to its parent, so each layer before it is expanded again:
 * a small one by the driver, and a large one by its partitions.
 */
record WayBack(
        Jobs jobs, Broadcast<Workshop> workshop, Expander expander, StateFiles files, long smallLayer, Brake brake) {
    /** Empty if some state has no parent any more, as in a model that does not do the same twice. */
    Optional<List<PlainState>> to(Sighting sighting, List<Checkpoint> rounds) throws IOException {
        Deque<long[]> path = new ArrayDeque<>(List.of(sighting.words()));
        for (int i = rounds.size() - 1; i >= 0; i--) {
            Checkpoint round = rounds.get(i);
            long deepest = Math.min(round.depth(), sighting.depth() - path.size());
            if (deepest < round.firstDepth()) {
                continue;
            }
            // A parted round has one layer. Any other has one file, which is read once for all its layers.
            boolean isLarge = round.stored().isParted() && round.sizeOf(deepest) > smallLayer;
            List<long[]> states = isLarge ? List.of() : statesUpTo(deepest, round);
            for (long depth = deepest; depth >= round.firstDepth(); depth--) {
                brake.haltIfRequested();
                Layer layer = Layer.of(round, depth);
                long[] parent = isLarge
                        ? parentAmongPartitions(layer, path.getFirst())
                        : parentAmong(states, layer, path.getFirst());
                if (parent.length == 0) {
                    return Optional.empty();
                }
                path.addFirst(parent);
            }
        }
        return Optional.of(path.stream().map(expander::decode).toList());
    }

    private List<long[]> statesUpTo(long depth, Checkpoint round) throws IOException {
        List<long[]> states = new ArrayList<>();
        new Layer(round.stored(), round.partitions(), depth, 0, round.before(depth + 1))
                .pour(files, (words, at, length) -> states.add(Arrays.copyOfRange(words, at, at + length)));
        return states;
    }

    private long[] parentAmong(List<long[]> ofTheRound, Layer layer, long[] child) {
        Search search = new Search(expander, child);
        ofTheRound
                .subList((int) layer.skipped(), (int) (layer.skipped() + layer.size()))
                .forEach(state -> search.accept(state, 0, state.length));
        return search.parent;
    }

    private long[] parentAmongPartitions(Layer layer, long[] child) {
        Broadcast<Workshop> shop = workshop;
        StateFiles stored = files;
        return jobs
                .collect(
                        jobs.tasks(layer.partitions())
                                .map(partition -> DeepStack.call(() -> {
                                    Expander borrowed = shop.value().borrow();
                                    Search search = new Search(borrowed, child);
                                    try {
                                        stored.read(layer.run().file(partition), search);
                                    } catch (IOException e) {
                                        throw new UncheckedIOException(e);
                                    }
                                    shop.value().giveBack(borrowed);
                                    return search.parent;
                                })),
                        brake)
                .stream()
                .filter(parent -> parent.length > 0)
                .findFirst()
                .orElse(new long[0]);
    }

    /** Keeps the first state that has the child among its successors. */
    private static final class Search implements StateSink {
        private final Expander expander;
        private final long[] child;
        long[] parent = {};

        Search(Expander expander, long[] child) {
            this.expander = expander;
            this.child = child;
        }

        @Override
        public void accept(long[] words, int at, int length) {
            if (parent.length == 0) {
                expander.successors(words, at, (next, start, size) -> {
                    if (Arrays.equals(child, 0, child.length, next, start, start + size)) {
                        parent = Arrays.copyOfRange(words, at, at + length);
                    }
                });
            }
        }
    }
}
