package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.search.Brake;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The jobs that look after the stored states. */
record Upkeep(Jobs jobs, StateFiles files, Brake brake) {
    /** So many runs of one rank become one of the next, which keeps the files that a task opens few however deep the graph is. */
    private static final int MERGED_AT_ONCE = 16;

    /** The runs that are merged stay, since earlier checkpoints and the ways back to the start need them. */
    Checkpoint merged(Checkpoint checkpoint) {
        List<Run> runs = new ArrayList<>(checkpoint.visited());
        int partitions = checkpoint.partitions();
        StateFiles stored = files;
        while (runs.size() >= MERGED_AT_ONCE
                && runs.get(runs.size() - MERGED_AT_ONCE).rank()
                        == runs.get(runs.size() - 1).rank()) {
            List<Run> parts = List.copyOf(runs.subList(runs.size() - MERGED_AT_ONCE, runs.size()));
            int rank = parts.get(0).rank() + 1;
            Run whole = new Run(String.format(Locale.ROOT, "merged-%06d-%d", checkpoint.round(), rank), true, rank);
            jobs.collect(
                    jobs.tasks(partitions)
                            .map(partition -> stored.write(whole.file(partition), out -> {
                                for (Run part : parts) {
                                    stored.read(
                                            part.file(partition),
                                            part.isParted()
                                                    ? out
                                                    : (words, at, length) -> {
                                                        if (Form.partition(Form.hash(words, at, length), partitions)
                                                                == partition) {
                                                            out.accept(words, at, length);
                                                        }
                                                    });
                                }
                            })),
                    brake);
            runs.removeAll(parts);
            runs.add(whole);
        }
        return checkpoint.with(runs);
    }

    /** Reads every file that these rounds name, and tells of the first round that needs a damaged one. */
    Optional<Checkpoints.Damage> damage(List<Checkpoint> rounds) throws IOException {
        Map<Run, Integer> firstUse = new LinkedHashMap<>();
        for (Checkpoint round : rounds) {
            Stream.concat(Stream.of(round.stored()), round.visited().stream())
                    .forEach(run -> firstUse.putIfAbsent(run, round.round()));
        }
        StateFiles stored = files;
        Optional<Suspect> first = jobs
                .collect(
                        jobs.tasks(rounds.get(0).partitions()).flatMap(partition -> {
                            for (Map.Entry<Run, Integer> use : firstUse.entrySet()) {
                                String file = use.getKey().file(partition);
                                if ((use.getKey().isParted() || partition == 0)
                                        && stored.flaw(file).isPresent()) {
                                    return List.of(new Suspect(use.getValue(), file))
                                            .iterator();
                                }
                            }
                            return Collections.<Suspect>emptyIterator();
                        }),
                        brake)
                .stream()
                .min(Comparator.comparingInt(Suspect::round));
        if (first.isEmpty()) {
            return Optional.empty();
        }
        // Later checkpoints will be removed, which an executor that lacks the mount must not bring about.
        String file = first.get().file();
        String flaw = files.flaw(file)
                .orElseThrow(() -> new IOException(
                        "an executor cannot read " + files.shelf().folder() + "/" + file
                                + ", though the driver can; every executor must see that folder"));
        return Optional.of(new Checkpoints.Damage(first.get().round(), flaw));
    }

    private record Suspect(int round, String file) implements Serializable {}
}
