package dev.everypath.frontends.internal.promela;

import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Runs the recursive parts of reading on a thread whose stack fits the deepest nesting that the limits allow. */
final class DeepStack {
    private static final long BYTES = 256L << 20;

    private DeepStack() {}

    /** Turns a mistake that ended the work into the rejection of all that were found. */
    static <T> T call(Problems problems, Supplier<T> work) {
        CompletableFuture<T> result = new CompletableFuture<>();
        Runnable task = () -> {
            try {
                result.complete(work.get());
            } catch (RuntimeException | Error failure) {
                result.completeExceptionally(failure);
            }
        };
        new Thread(null, task, "everypath-reader", BYTES).start();
        try {
            return result.join();
        } catch (CompletionException wrapped) {
            Throwable failure = wrapped.getCause();
            if (failure instanceof Problem problem) {
                throw problems.fatal(problem);
            }
            if (failure instanceof Error error) {
                throw error;
            }
            throw failure instanceof RuntimeException unchecked ? unchecked : wrapped;
        }
    }
}
