package dev.everypath.engine.internal.check;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Errand;
import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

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
    Ending run(Supplier<Ending> work, Runnable tick) {
        Errand<Ending> search = Errand.start("everypath-search", Crew.STACK_BYTES, work);
        try {
            return await(search, tick);
        } finally {
            brake.request(Stop.CANCELLED);
            search.interrupt();
        }
    }

    long elapsedMillis() {
        return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
    }

    private Ending await(Errand<Ending> search, Runnable tick) {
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
                    if (search.await(left > 0 ? Math.min(left, TICK_MILLIS) : TICK_MILLIS)) {
                        return endingOf(search);
                    }
                    tickIfThereIsRoom(tick);
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    brake.request(Stop.CANCELLED);
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static void tickIfThereIsRoom(Runnable tick) {
        try {
            tick.run();
        } catch (OutOfMemoryError filledByTheSearch) {
            // The search will meet the same error, let go of what it holds, and end with what it has found.
        }
    }

    private static Ending endingOf(Errand<Ending> search) {
        try {
            return search.result();
        } catch (OutOfMemoryError full) {
            return Ending.outOfHeap();
        } catch (Error error) {
            throw new IllegalStateException("the search failed", error);
        }
    }
}
