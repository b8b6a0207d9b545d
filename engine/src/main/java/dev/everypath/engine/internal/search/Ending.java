package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended.
 *
 * @param modelError the run to the model's failure, if that is what ended it
 */
record Ending(Stop stop, String text, @Nullable Trace modelError) {
    private static final long MEGABYTE = 1 << 20;

    static Ending of(Stop stop, Budget budget) {
        String text = switch (stop) {
            case COMPLETE -> "complete";
            case ALL_DECIDED -> "all properties decided";
            case FAIL_FAST -> "a violation was found, and the search was to fail fast";
            case MODEL_BOUNDS -> "the model's own bounds cut the search";
            case UNBOUNDED -> "the model grows without bound";
            case DOUBTFUL_MODEL -> "the model may not behave the same way twice";
            case STATE_BUDGET -> "state budget exhausted: " + budget.states() + " states stored";
            case DEPTH_BUDGET -> "depth budget exhausted: states beyond depth " + budget.depth() + " were not expanded";
            case TIME_BUDGET -> "time budget exhausted";
            case MEMORY_BUDGET -> "memory budget exhausted: " + budget.memoryBytes() / MEGABYTE + " MB";
            case CANCELLED -> "cancelled";
            case INVALID_MODEL -> "invalid model";
            case NOT_EXECUTED -> "not executed";
        };
        return new Ending(stop, text, null);
    }

    static Ending outOfHeap() {
        long heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        return new Ending(
                Stop.MEMORY_BUDGET,
                "memory budget exhausted: the Java heap of " + heap
                        + " MB is full; raise it with -Xmx, or check a smaller instance of the model",
                null);
    }

    static Ending invalid(Trace run) {
        return new Ending(Stop.INVALID_MODEL, "invalid model", run);
    }

    Ending withDetail(String detail) {
        return new Ending(stop, text + ": " + detail, modelError);
    }
}
