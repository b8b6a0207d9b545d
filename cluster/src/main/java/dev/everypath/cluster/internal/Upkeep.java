package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.search.Brake;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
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

    /** Reads every file that these rounds name. By the first round that needs one, it says what is wrong with it. */
    Map<Integer, String> damage(List<Checkpoint> rounds) {
        Map<Run, Integer> firstUse = new HashMap<>();
        for (Checkpoint round : rounds) {
            Stream.concat(Stream.of(round.stored()), round.visited().stream())
                    .forEach(run -> firstUse.putIfAbsent(run, round.round()));
        }
        StateFiles stored = files;
        Map<Integer, String> damage = new HashMap<>();
        jobs.collect(
                        jobs.tasks(rounds.get(0).partitions()).map(partition -> {
                            Map<Integer, String> found = new HashMap<>();
                            firstUse.forEach((run, round) -> {
                                try {
                                    if (run.isParted() || partition == 0) {
                                        stored.read(run.file(partition), (words, at, length) -> {});
                                    }
                                } catch (NoSuchFileException | FileNotFoundException e) {
                                    found.put(
                                            round, stored.shelf().folder() + "/" + run.file(partition) + " is missing");
                                } catch (IOException e) {
                                    found.put(round, String.valueOf(e.getMessage()));
                                }
                            });
                            return found;
                        }),
                        brake)
                .forEach(damage::putAll);
        return damage;
    }
}
