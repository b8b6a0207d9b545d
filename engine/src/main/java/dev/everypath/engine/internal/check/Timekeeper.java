package dev.everypath.engine.internal.check;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Runs a search on a thread of its own while the caller's thread keeps the time. So a budget or a cancellation ends a
 * check even when the model's own code never returns.
 */
final class Timekeeper {
    private static final long TICK_MILLIS = 200;
    private static final long GRACE_MILLIS = 1500;

    private final Budget budget;
    private final Brake brake;
    private final long startNanos = System.nanoTime();

    Timekeeper(Budget budget, Brake brake) {
        this.budget = budget;
        this.brake = brake;
    }

    /** Blocks until the search ends or is given up. An interrupt cancels it, and stays set. */
    Ending run(Callable<Ending> work, Runnable tick) {
        FutureTask<Ending> search = new FutureTask<>(work);
        Thread thread = new Thread(null, search, "everypath-search", Crew.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return await(search, tick);
        } finally {
            brake.request(Stop.CANCELLED);
            search.cancel(true);
        }
    }

    long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    private Ending await(Future<Ending> search, Runnable tick) {
        boolean interrupted = false;
        long giveUpAt = Long.MAX_VALUE;
        try {
            while (true) {
                long left = budget.millis() - elapsedMillis();
                if (left <= 0) {
                    brake.request(Stop.TIME_BUDGET);
                }
                Stop requested = brake.requested();
                if (requested != null) {
                    giveUpAt = Math.min(giveUpAt, elapsedMillis() + GRACE_MILLIS);
                    if (elapsedMillis() >= giveUpAt) {
                        return Ending.of(requested, budget)
                                .withDetail("a step of the model was still running, and may never end");
                    }
                }
                try {
                    Ending ending = poll(search, left > 0 ? Math.min(left, TICK_MILLIS) : TICK_MILLIS, tick);
                    if (ending != null) {
                        return ending;
                    }
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    brake.request(Stop.CANCELLED);
                } catch (ExecutionException failure) {
                    return endingAfter(failure);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Null while the search runs. */
    private static @Nullable Ending poll(Future<Ending> search, long millis, Runnable tick)
            throws InterruptedException, ExecutionException {
        try {
            try {
                return search.get(millis, TimeUnit.MILLISECONDS);
            } catch (TimeoutException stillRunning) {
                tick.run();
                return null;
            }
        } catch (OutOfMemoryError filledByTheSearch) {
            // The search will meet the same error, let go of what it holds, and end with what it has found.
            return null;
        }
    }

    private static Ending endingAfter(ExecutionException failure) {
        Throwable cause = failure.getCause();
        if (cause instanceof OutOfMemoryError) {
            return Ending.outOfHeap();
        }
        if (cause instanceof RuntimeException unchecked) {
            throw unchecked;
        }
        throw new IllegalStateException("the search failed", cause);
    }
}
