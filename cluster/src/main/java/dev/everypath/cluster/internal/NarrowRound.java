package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.search.Brake;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.apache.spark.broadcast.Broadcast;

/**
 * Many small layers for one job. The driver goes ahead from the frontier as if nothing had been visited, asks the
 * partitions which of the states that it met have been, and then takes the true layers, which are all among them.
 */
final class NarrowRound {
    private final Expander expander;
    private final StateFiles files;
    private final Checkpoint last;
    private final Brake brake;
    private final StateSet met;
    private final int frontierEnd;

    NarrowRound(Expander expander, StateFiles files, Checkpoint last, Brake brake) throws IOException {
        this.expander = expander;
        this.files = files;
        this.last = last;
        this.brake = brake;
        met = new StateSet(files.form());
        Layer.of(last, last.depth()).pour(files, met::add);
        frontierEnd = met.end();
    }

    /** It stops early after a layer in which something is sighted, or that is the last within the budget. */
    Checkpoint run(Jobs jobs, long aheadWords, Budget budget) throws IOException {
        boolean expands = last.depth() <= budget.depth();
        long layersAhead =
                expands ? goAhead(aheadWords, Math.min(budget.depth() - last.depth(), Integer.MAX_VALUE) + 1) : 1;
        BitSet known = visited(jobs);
        known.set(0, frontierEnd);
        StateSet found = new StateSet(files.form());
        List<Long> sizes = new ArrayList<>();
        Tally tally = Tally.NONE;
        Set<Integer> decided = last.tally().decided();
        for (int from = 0, before = 0; ; ) {
            int start = found.end();
            Visit visit = new Visit(expander, decided, last.depth() + sizes.size(), expands, 0, (words, at, length) -> {
                int place = met.find(words, at, length);
                // One that was not met is of a model that does not do the same twice, which the audit looks for.
                if (place == StateSet.ABSENT) {
                    throw new Unsteady();
                } else if (!known.get(place)) {
                    found.add(words, at, length);
                }
            });
            if (sizes.isEmpty()) {
                met.forEach(0, frontierEnd, braked(visit));
            } else {
                found.forEach(from, start, braked(visit));
            }
            tally = tally.plus(visit.tally(UnaryOperator.identity()));
            sizes.add((long) found.size() - before);
            if (found.size() == before
                    || sizes.size() == layersAhead
                    || !tally.sightings().isEmpty()
                    || last.states() + found.size() > budget.states()) {
                break;
            }
            from = start;
            before = found.size();
        }
        files.write(last.nextName(), out -> found.forEach(0, found.end(), out));
        return last.next(false, sizes, tally);
    }

    /** A step gave a state that it had not given before. */
    static final class Unsteady extends RuntimeException {}

    /** Returns for how many true layers all successors have been met. */
    private long goAhead(long mostWords, long mostLayers) {
        long layers = 0;
        for (int from = 0; layers < mostLayers && (layers == 0 || met.end() < mostWords); layers++) {
            int to = met.end();
            if (from == to) {
                return mostLayers;
            }
            met.forEach(from, to, braked((words, at, length) -> expander.successors(words, at, met::add)));
            from = to;
        }
        return layers;
    }

    /** Only the runs that are parted need a job; the driver has written the others itself, and they are small. */
    private BitSet visited(Jobs jobs) throws IOException {
        BitSet known = Sieve.visitedAmong(
                met,
                files,
                last.visited().stream()
                        .filter(run -> !run.isParted())
                        .map(Run::name)
                        .toList());
        List<Run> parted = last.visited().stream().filter(Run::isParted).toList();
        if (!parted.isEmpty() && met.end() > frontierEnd) {
            Broadcast<long[]> asked = jobs.spark.broadcast(Arrays.copyOf(met.words(), met.end()));
            StateFiles stored = files;
            jobs.collect(
                            jobs.tasks(last.partitions()).map(partition -> {
                                StateSet table = new StateSet(stored.form());
                                stored.form().forEach(asked.value(), table::add);
                                return Sieve.visitedAmong(
                                        table,
                                        stored,
                                        parted.stream()
                                                .map(run -> run.file(partition))
                                                .toList());
                            }),
                            brake)
                    .forEach(known::or);
            asked.destroy();
        }
        return known;
    }

    private StateSink braked(StateSink sink) {
        return (words, at, length) -> {
            brake.haltIfRequested();
            sink.accept(words, at, length);
        };
    }
}
