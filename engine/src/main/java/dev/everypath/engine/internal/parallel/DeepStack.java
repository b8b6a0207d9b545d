package dev.everypath.engine.internal.parallel;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;

/** Does recursive work on a thread with a large stack, waits for it, and throws what it throws. */
public final class DeepStack {
    private static final long AS_IN_A_SEARCH = 16L << 20;

    private DeepStack() {}

    /** For running a model outside a search, since its code recurses in the same way there. */
    public static <T> T call(Supplier<T> work) {
        return call("everypath-walk", AS_IN_A_SEARCH, work);
    }

    public static <T> T call(String thread, long bytes, Supplier<T> work) {
        try {
            return CompletableFuture.supplyAsync(work, task -> new Thread(null, task, thread, bytes).start())
                    .join();
        } catch (CompletionException wrapped) {
            if (wrapped.getCause() instanceof Error error) {
                throw error;
            }
            throw wrapped.getCause() instanceof RuntimeException unchecked ? unchecked : wrapped;
        }
    }
}
