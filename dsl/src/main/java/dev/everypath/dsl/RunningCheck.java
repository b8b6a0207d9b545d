package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Failures;
import dev.everypath.engine.Result;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;

/**
 * A check that {@link Check#start} has started. Any thread may use it.
 *
 * @since 0.1
 */
public final class RunningCheck {
    private final CompletableFuture<Result> result;
    private final Runnable cancel;

    private RunningCheck(CompletableFuture<Result> result, Runnable cancel) {
        this.result = result;
        this.cancel = cancel;
    }

    static RunningCheck start(Supplier<Result> run, Runnable cancel) {
        return new RunningCheck(CompletableFuture.supplyAsync(run, RunningCheck::onOwnThread), cancel);
    }

    /**
     * Makes the check end soon, even if a step of the model never does. Its result keeps what was decided, and the
     * other properties are inconclusive. After the end this does nothing.
     */
    public void cancel() {
        cancel.run();
    }

    /**
     * Waits for the result, and throws what {@link Check#check} would. If the thread is interrupted, this cancels the
     * check and returns what is known by then, and the thread stays interrupted.
     */
    public Result await() {
        try {
            return result.get();
        } catch (InterruptedException interrupt) {
            cancel();
            Thread.currentThread().interrupt();
            try {
                return result.join();
            } catch (CompletionException failure) {
                throw Failures.unwrapped(failure);
            }
        } catch (ExecutionException failure) {
            throw Failures.unwrapped(failure);
        }
    }

    /** The result, for a caller that does not wait. It completes normally after {@link #cancel} too. */
    public CompletionStage<Result> completion() {
        return result.minimalCompletionStage();
    }

    private static void onOwnThread(Runnable work) {
        Thread thread = new Thread(work, "everypath-check");
        thread.setDaemon(true);
        thread.start();
    }
}
