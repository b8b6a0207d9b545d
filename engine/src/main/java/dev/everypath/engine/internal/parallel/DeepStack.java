package dev.everypath.engine.internal.parallel;

import java.util.function.Supplier;

/** Does recursive work on a thread with a large stack, waits for it, and throws what it throws. */
public final class DeepStack {
    private DeepStack() {}

    /** With the stack of a search: for reading a model, or running it outside a search. */
    public static <T> T call(Supplier<T> work) {
        return call("everypath-walk", Crew.STACK_BYTES, work);
    }

    public static <T> T call(String thread, long bytes, Supplier<T> work) {
        Errand<T> errand = Errand.start(thread, bytes, work);
        boolean interrupted = false;
        for (boolean over = false; !over; ) {
            try {
                over = errand.await(0);
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
        return errand.result();
    }
}
