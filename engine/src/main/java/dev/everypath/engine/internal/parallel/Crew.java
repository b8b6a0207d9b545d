package dev.everypath.engine.internal.parallel;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * One leading thread, and helpers that start when there is first work for them.
 *
 * <p>A search hands out thousands of short jobs a second, too many to put threads to sleep between them, as the JDK's
 * pools do. So an idle worker spins for a moment first. The leader works too, and waits only for tasks that have
 * begun: a helper that gets no processor delays nothing.
 */
public final class Crew {
    /** For any thread that runs a model's code. */
    public static final long STACK_BYTES = 16L << 20;

    public static final int LEADER = 0;

    private static final long SPIN_NANOS = 200_000;
    private static final int MOST_ON_A_SMALL_MACHINE = 64;

    /** One task of a job. A worker runs one task at a time, so it may own whatever is kept under its number. */
    @FunctionalInterface
    public interface Task {
        void run(int worker, int index);
    }

    /** A task that is a range of numbers. */
    @FunctionalInterface
    public interface RangeTask {
        void run(int worker, long first, long end);
    }

    private final Helper[] helpers;
    private final AtomicInteger started = new AtomicInteger(1);
    private volatile @Nullable Job current;
    private volatile boolean dismissed;

    public Crew(int workers) {
        int most = Math.max(MOST_ON_A_SMALL_MACHINE, Runtime.getRuntime().availableProcessors());
        this.helpers = new Helper[Math.min(workers, most) - 1];
        for (int i = 0; i < helpers.length; i++) {
            helpers[i] = new Helper(i + 1);
        }
    }

    public static Crew alone() {
        return new Crew(1);
    }

    public int size() {
        return helpers.length + 1;
    }

    /** How many threads have had work so far. */
    public int engaged() {
        return started.get();
    }

    /** Runs the tasks from 0 up to a count, and returns when all have ended. If one throws, so does this. */
    public void run(int count, Task task) {
        if (count <= 1 || helpers.length == 0) {
            for (int index = 0; index < count; index++) {
                task.run(LEADER, index);
            }
            return;
        }
        Job job = new Job(count, task);
        current = job;
        join(job, LEADER);
        long since = System.nanoTime();
        while (!job.isDone()) {
            if (Thread.currentThread().isInterrupted()) {
                throw new CancellationException();
            } else if (!spin(since)) {
                job.sleepUnlessDone();
            }
        }
        current = null;
        job.throwFailure();
    }

    /** As {@link #run}, for the pieces of a range, each of at most this size. */
    public void split(long first, long end, int pieceSize, RangeTask task) {
        run(Math.toIntExact((end - first + pieceSize - 1) / pieceSize), (worker, piece) -> {
            long from = first + (long) piece * pieceSize;
            task.run(worker, from, Math.min(end, from + pieceSize));
        });
    }

    /** Ends the helpers' threads. */
    public void dismiss() {
        dismissed = true;
        for (Helper helper : helpers) {
            Thread thread = helper.thread;
            if (thread != null) {
                thread.interrupt();
            }
        }
    }

    /** Each worker calls two more, so that nobody has to wake them all. */
    private void join(Job job, int worker) {
        for (int next = 2 * worker + 1; next <= 2 * worker + 2 && next < size() && job.hasTaskFor(next); next++) {
            helpers[next - 1].call();
        }
        job.work(worker);
    }

    private static boolean spin(long since) {
        Thread.onSpinWait();
        return System.nanoTime() - since < SPIN_NANOS;
    }

    private final class Helper implements Runnable {
        private final int number;
        private volatile @Nullable Thread thread;
        private volatile boolean sleeps;

        Helper(int number) {
            this.number = number;
        }

        void call() {
            if (thread == null) {
                Thread fresh = new Thread(null, this, "everypath-worker-" + number, STACK_BYTES);
                fresh.setDaemon(true);
                thread = fresh;
                fresh.start();
                started.incrementAndGet();
            } else if (sleeps) {
                LockSupport.unpark(thread);
            }
        }

        @Override
        public void run() {
            Job last = null;
            long since = System.nanoTime();
            while (!dismissed) {
                Job job = current;
                if (isNews(job, last) && job != null) {
                    last = job;
                    join(job, number);
                    since = System.nanoTime();
                } else if (!spin(since)) {
                    sleep(last);
                    since = System.nanoTime();
                }
            }
        }

        private void sleep(@Nullable Job last) {
            sleeps = true;
            // A model's code may have left the flag set, and no thread can park with it.
            Thread.interrupted();
            if (!isNews(current, last) && !dismissed) {
                LockSupport.park(this);
            }
            sleeps = false;
        }

        @SuppressWarnings("ReferenceEquality")
        private static boolean isNews(@Nullable Job job, @Nullable Job last) {
            return job != null && job != last;
        }
    }
}
