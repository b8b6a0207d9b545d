package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.engine.internal.search.Brake;
import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.spark.HashPartitioner;
import org.apache.spark.SparkEnv;
import org.apache.spark.TaskContext;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.util.TaskCompletionListener;
import scala.Tuple2;

/**
 * One layer in one job. Each task expands its part, and sends the successors in blocks to the partitions that own them.
 * There, those that are not among the visited states become the next layer.
 *
 * @param taskBytes the room for one task's table; 0 for a share of the executor's heap
 */
record WideRound(Broadcast<Workshop> workshop, StateFiles files, Checkpoint last, boolean expands, long taskBytes)
        implements Serializable {
    /** A larger table of successors that have been sent would save bytes, and cost more in cache misses. */
    private static final long MOST_SENT_BYTES = 2 << 20;

    private static final long MOST_TABLE_BYTES = 2L << 30;
    private static final int LEAST_BLOCK_WORDS = 128;
    private static final int WORDS_IN_ALL_BLOCKS = 1 << 19;

    /** What one partition has found, and what the task of its number has seen. */
    private record Outcome(long found, Tally tally) implements Serializable {}

    Checkpoint run(Jobs jobs, Brake brake) {
        JavaRDD<Outcome> outcomes = jobs.tasks(last.partitions())
                .flatMapToPair(Outbox::new)
                .partitionBy(new HashPartitioner(last.partitions()))
                .mapPartitionsWithIndex(
                        (partition, blocks) ->
                                List.of(receive(partition, blocks)).iterator(),
                        true);
        List<Outcome> all = jobs.collect(outcomes, brake);
        return last.next(
                true,
                List.of(all.stream().mapToLong(Outcome::found).sum()),
                all.stream().map(Outcome::tally).reduce(Tally.NONE, Tally::plus));
    }

    private Outcome receive(int partition, Iterator<Tuple2<Integer, Serializable>> mail) throws IOException {
        Tally[] tally = {null};
        Sieve sieve = new Sieve(
                files, last.visited().stream().map(run -> run.file(partition)).toList(), room());
        long found = files.write(
                new Run(last.nextName(), true, 0).file(partition),
                out -> sieve.pass(
                        in -> mail.forEachRemaining(letter -> {
                            if (letter._2() instanceof long[] block) {
                                in.accept(block);
                            } else {
                                tally[0] = (Tally) letter._2();
                            }
                        }),
                        out));
        return new Outcome(found, Objects.requireNonNull(tally[0]));
    }

    /** A table takes three times its room while it grows, and Spark needs half of the heap. */
    private long room() {
        int tasksAtOnce = SparkEnv.get()
                .conf()
                .getInt("spark.executor.cores", Runtime.getRuntime().availableProcessors());
        return Math.min(
                MOST_TABLE_BYTES,
                taskBytes > 0 ? taskBytes : Runtime.getRuntime().maxMemory() / 8 / tasksAtOnce);
    }

    /** Expands a block of states whenever Spark wants more, so that a task holds few successors at a time. */
    private final class Outbox implements Iterator<Tuple2<Integer, Serializable>> {
        private final Deque<Tuple2<Integer, Serializable>> ready = new ArrayDeque<>();
        private final int partition;
        private final Expander expander = workshop.value().borrow();
        private final Blocks[] blocks = new Blocks[last.partitions()];
        private final StateFiles.Reader reader;
        private final Visit visit;
        private final StateSink share;
        private boolean isDone;

        Outbox(Integer partition) throws IOException {
            this.partition = partition;
            int blockWords =
                    Math.max(LEAST_BLOCK_WORDS, Math.min(StateFiles.BLOCK_WORDS, WORDS_IN_ALL_BLOCKS / blocks.length));
            Arrays.setAll(blocks, owner -> new Blocks(blockWords, block -> ready.add(new Tuple2<>(owner, block))));
            visit = new Visit(
                    expander,
                    last.tally().decided(),
                    last.depth(),
                    expands,
                    Math.min(MOST_SENT_BYTES, room()),
                    (words, at, length) -> blocks[Form.partition(Form.hash(words, at, length), blocks.length)].accept(
                            words, at, length));
            share = Layer.of(last, last.depth()).share(partition, visit);
            reader = files.open(last.stored().file(partition));
            TaskContext.get().addTaskCompletionListener((TaskCompletionListener) task -> {
                try {
                    reader.close();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        }

        @Override
        public boolean hasNext() {
            while (ready.isEmpty() && !isDone) {
                TaskContext.get().killTaskIfInterrupted();
                DeepStack.call(this::advance);
            }
            return !ready.isEmpty();
        }

        @Override
        public Tuple2<Integer, Serializable> next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return ready.remove();
        }

        private boolean advance() {
            try {
                long[] block = reader.next();
                files.form().forEach(block, share);
                isDone = block.length == 0;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            if (isDone) {
                Stream.of(blocks).forEach(Blocks::flush);
                ready.add(new Tuple2<>(partition, visit.tally(workshop.value()::atHome)));
                workshop.value().giveBack(expander);
            }
            return isDone;
        }
    }
}
