package dev.everypath.junit;

import dev.everypath.dsl.internal.check.Failures;
import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.space.Checkable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/**
 * The one search behind the tests of a {@link ModelCheck}. The first test that needs it runs it, and those that run
 * beside that one wait. Interrupting any of them stops it, and all of them get what was known by then.
 */
final class SharedSearch {
    private final Checkable model;
    private final FutureTask<Report> task;
    private volatile @Nullable Verification running;
    private volatile boolean stopped;

    SharedSearch(Plan plan) {
        model = plan.model();
        task = new FutureTask<>(() -> run(plan));
    }

    Checkable model() {
        return model;
    }

    /** Blocks until the search has ended. An interrupt stays set. */
    Report report() {
        task.run(); // returns at once if another thread has begun it
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return task.get();
                } catch (InterruptedException interrupt) {
                    interrupted = true;
                    stop();
                }
            }
        } catch (ExecutionException failure) {
            throw Failures.unwrapped(failure);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Makes {@link #report} return soon. */
    void stop() {
        stopped = true;
        Verification search = running;
        if (search != null) {
            search.cancel();
        }
    }

    private Report run(Plan plan) {
        Verification search = plan.verification();
        running = search;
        try {
            if (stopped) {
                search.cancel();
            }
            return search.run();
        } finally {
            running = null; // frees the states before the next size is checked
        }
    }
}
