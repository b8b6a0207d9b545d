package dev.everypath.cluster.internal;

import java.io.Serializable;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/**
 * A search at the end of one round. Its last layer has been stored, and not yet visited.
 *
 * @param key tells this check from any other
 * @param stored the states that this round found: one layer in parts, or several in one file, in order
 * @param layers the size of each of those; after the last round, the last is 0
 * @param depth that of the last
 * @param visited all states so far
 * @param tally of all the layers before the last
 */
public record Checkpoint(
        String model,
        String key,
        int partitions,
        int round,
        Run stored,
        List<Long> layers,
        long depth,
        long states,
        List<Run> visited,
        Tally tally)
        implements Serializable {
    long frontier() {
        return layers.get(layers.size() - 1);
    }

    /** How many of the stored states come before the layer of this depth. */
    long before(long layerDepth) {
        return layers.stream()
                .limit(layerDepth - firstDepth())
                .mapToLong(Long::longValue)
                .sum();
    }

    long firstDepth() {
        return depth - layers.size() + 1;
    }

    long sizeOf(long layerDepth) {
        return layers.get((int) (layerDepth - firstDepth()));
    }

    /** The name under which the round after this stores its states. */
    String nextName() {
        return nameOf(round + 1);
    }

    static String nameOf(int round) {
        return String.format(Locale.ROOT, "states-%06d", round);
    }

    Checkpoint next(boolean isParted, List<Long> found, Tally more) {
        Run run = new Run(nextName(), isParted, 0);
        return new Checkpoint(
                model,
                key,
                partitions,
                round + 1,
                run,
                found,
                depth + found.size(),
                states + found.stream().mapToLong(Long::longValue).sum(),
                Stream.concat(visited.stream(), Stream.of(run)).toList(),
                tally.plus(more));
    }

    Checkpoint with(List<Run> merged) {
        return new Checkpoint(model, key, partitions, round, stored, layers, depth, states, merged, tally);
    }
}
