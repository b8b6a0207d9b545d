package dev.everypath.mcp.internal.tools;

import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.parallel.Errand;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.mcp.internal.session.ToolError;
import java.util.function.Supplier;

/** Answers a call even if a model's own code never returns. A search does that for itself. */
final class Watchdog {
    private Watchdog() {}

    /** Java cannot end a thread, so work that is given up is only interrupted. */
    static <T> T run(String what, long millis, Supplier<T> work) {
        Errand<T> errand = Errand.start("everypath-model", Crew.STACK_BYTES, work);
        try {
            // To an errand, 0 would mean no limit.
            if (errand.await(Math.max(1, millis))) {
                return errand.result();
            }
            throw new ToolError(what + " was given up after " + Wording.number(millis)
                    + " ms, as the model's code may never return; look for an endless loop");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ToolError("the server is stopping");
        } finally {
            errand.interrupt();
        }
    }
}
