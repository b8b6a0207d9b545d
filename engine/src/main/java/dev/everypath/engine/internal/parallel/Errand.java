package dev.everypath.engine.internal.parallel;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Work on a thread of its own. A future allocates in order to fail, so under a full heap it may never complete; this
 * is over when its thread is.
 */
public final class Errand<T> {
    private final Thread thread;
    private @Nullable T result;
    private @Nullable Throwable failure;

    private Errand(String name, long stackBytes, Supplier<T> work) {
        thread = new Thread(null, () -> perform(work), name, stackBytes);
    }

    public static <T> Errand<T> start(String name, long stackBytes, Supplier<T> work) {
        Errand<T> errand = new Errand<>(name, stackBytes, work);
        errand.thread.setDaemon(true);
        errand.thread.start();
        return errand;
    }

    /** Whether it is over, after waiting for at most this long; 0 sets no limit. */
    public boolean await(long millis) throws InterruptedException {
        thread.join(millis);
        return !thread.isAlive();
    }

    public void interrupt() {
        thread.interrupt();
    }

    /** Once it is over: returns what the work returned, or throws what it threw. */
    @SuppressWarnings("NullAway") // null only if the work returned that
    public T result() {
        if (failure instanceof Error error) {
            throw error;
        } else if (failure instanceof RuntimeException unchecked) {
            throw unchecked;
        } else if (failure != null) {
            throw new IllegalStateException(thread.getName() + " failed", failure);
        }
        return result;
    }

    private void perform(Supplier<T> work) {
        try {
            result = work.get();
        } catch (Throwable thrown) {
            failure = thrown;
        }
    }
}
