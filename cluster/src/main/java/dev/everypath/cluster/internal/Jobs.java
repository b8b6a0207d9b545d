package dev.everypath.cluster.internal;

import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Rejection;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaFutureAction;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerTaskEnd;

/** Runs the Spark jobs of one check, stops them when the check is stopped, and counts what they cost. */
final class Jobs implements AutoCloseable {
    private static final long MILLIS_BETWEEN_LOOKS = 100;

    final JavaSparkContext spark;
    private final AtomicLong shuffled = new AtomicLong();
    private final SparkListener meter = new SparkListener() {
        @Override
        public void onTaskEnd(SparkListenerTaskEnd task) {
            if (task.taskMetrics() != null) {
                shuffled.addAndGet(task.taskMetrics().shuffleWriteMetrics().bytesWritten());
            }
        }
    };
    private int count;

    Jobs(JavaSparkContext spark) {
        this.spark = spark;
        spark.sc().addSparkListener(meter);
    }

    /** The numbers from 0, each in a task of its own. */
    JavaRDD<Integer> tasks(int count) {
        return spark.parallelize(IntStream.range(0, count).boxed().toList(), count);
    }

    /** Throws {@link Halt} if the brake is applied, or if Spark has given up. */
    <T> List<T> collect(JavaRDD<T> results, Brake brake) {
        count++;
        spark.setInterruptOnCancel(true);
        JavaFutureAction<List<T>> job = results.collectAsync();
        try {
            while (true) {
                brake.haltIfRequested();
                try {
                    return job.get(MILLIS_BETWEEN_LOOKS, TimeUnit.MILLISECONDS);
                } catch (TimeoutException stillRunning) {
                    brake.haltIfRequested();
                }
            }
        } catch (InterruptedException interrupt) {
            Thread.currentThread().interrupt();
            throw new Halt(Stop.CANCELLED);
        } catch (ExecutionException failure) {
            throw new Failed(failure);
        } finally {
            job.cancel(true);
        }
    }

    int count() {
        return count;
    }

    long shuffledBytes() {
        return shuffled.get();
    }

    @Override
    public void close() {
        spark.sc().removeSparkListener(meter);
    }

    /** Spark has tried a task as often as it would. */
    static final class Failed extends RuntimeException {
        private Failed(ExecutionException failure) {
            super(reason(failure), failure);
        }

        /** A refusal is thrown as it is, since it is about the input. */
        private static String reason(Throwable failure) {
            Throwable root = failure;
            for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
                if (cause instanceof Rejection refusal) {
                    throw refusal;
                }
                root = cause;
            }
            return "a Spark job failed: " + root.toString().lines().findFirst().orElse("");
        }

        Ending ending() {
            return new Ending(Stop.CANCELLED, String.valueOf(getMessage()), null);
        }
    }
}
