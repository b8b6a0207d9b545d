package dev.everypath.frontends.internal.promela;

import dev.everypath.engine.internal.parallel.DeepStack;
import dev.everypath.frontends.internal.promela.text.Problem;
import dev.everypath.frontends.internal.promela.text.Problems;
import java.util.function.Supplier;

/** Runs the recursive parts of reading on a thread whose stack fits the deepest nesting that the limits allow. */
final class ReaderThread {
    private static final long BYTES = 256L << 20;

    private ReaderThread() {}

    /** Turns a mistake that ended the work into the rejection of all that were found. */
    static <T> T call(Problems problems, Supplier<T> work) {
        try {
            return DeepStack.call("everypath-reader", BYTES, work);
        } catch (Problem problem) {
            throw problems.fatal(problem);
        }
    }
}
