package dev.everypath.mcp.internal.tools;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/** Answers a call even if a model's own code never returns. A search does that for itself. */
final class Watchdog {

    private Watchdog() {}

    /** Java cannot end a thread, so work that is given up is only interrupted. */
    static <T> T run(String what, long millis, Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = new Thread(null, task, "everypath-model", Crew.STACK_BYTES);
        thread.setDaemon(true);
        thread.start();
        try {
            return task.get(millis, TimeUnit.MILLISECONDS);
        } catch (TimeoutException stillRunning) {
            throw new ToolError(what + " was given up after " + Wording.number(millis)
                    + " ms, as the model's code may never return; look for an endless loop");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolError("the server is stopping");
        } catch (ExecutionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(failure);
        } finally {
            task.cancel(true);
        }
    }
}
