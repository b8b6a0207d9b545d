package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Budget;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.store.StoreFull;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a search ended.
 *
 * @param modelError the run to the model's failure, if that is what ended it
 */
public record Ending(Stop stop, String text, @Nullable Trace modelError) {
    /** Begins the message of a fault that is no error: the model needs more processes than it has room for. */
    public static final String PROCESS_BUDGET = "process budget exhausted";

    private static final long MEGABYTE = 1 << 20;

    public static Ending of(Stop stop, Budget budget) {
        String text = switch (stop) {
            case COMPLETE -> "complete";
            case ALL_DECIDED -> "all properties decided";
            case FAIL_FAST -> "a violation was found, and the search was to fail fast";
            case MODEL_BOUNDS -> "the model's own bounds cut the search";
            case APPROXIMATE -> "the approximate search came to its end";
            case UNBOUNDED -> "the model grows without bound";
            case DOUBTFUL_MODEL -> "the model may not behave the same way twice";
            case STATE_BUDGET -> "state budget exhausted: " + budget.states() + " states stored";
            case DEPTH_BUDGET -> "depth budget exhausted: states beyond depth " + budget.depth() + " were not expanded";
            case PROCESS_BUDGET -> PROCESS_BUDGET;
            case TIME_BUDGET -> "time budget exhausted";
            case MEMORY_BUDGET -> "memory budget exhausted: " + budget.memoryBytes() / MEGABYTE + " MB";
            case SIZE_LIMIT -> "a size limit was met";
            case CANCELLED -> "cancelled";
            case INVALID_MODEL -> "invalid model";
            case NOT_EXECUTED -> "not executed";
        };
        return new Ending(stop, text, null);
    }

    public static Ending at(StoreFull.Limit limit, Budget budget) {
        return switch (limit) {
            case STATE_BUDGET -> of(Stop.STATE_BUDGET, budget);
            case MEMORY_BUDGET -> of(Stop.MEMORY_BUDGET, budget);
            case HEAP -> outOfHeap();
        };
    }

    public static Ending doubtful(List<String> doubts) {
        return of(Stop.DOUBTFUL_MODEL, Budget.NONE).withDetail(String.join("; ", doubts));
    }

    public static Ending outOfHeap() {
        long heap = Runtime.getRuntime().maxMemory() / MEGABYTE;
        return new Ending(
                Stop.MEMORY_BUDGET,
                "memory budget exhausted: the Java heap of " + heap
                        + " MB is full; raise it with -Xmx, or check a smaller instance of the model",
                null);
    }

    public static Ending invalid(Trace run) {
        Fault fault = run.fault();
        return fault != null && fault.message().startsWith(PROCESS_BUDGET)
                ? new Ending(Stop.PROCESS_BUDGET, fault.describe(), null)
                : new Ending(Stop.INVALID_MODEL, "invalid model", run);
    }

    /** Of this ending and a later one, that which says more about what is still unknown. */
    public Ending orWorse(Ending later) {
        return later.gravity() > gravity() ? later : this;
    }

    private int gravity() {
        return switch (stop) {
            case ALL_DECIDED, NOT_EXECUTED -> 0;
            case COMPLETE -> 1;
            case MODEL_BOUNDS, APPROXIMATE -> 2;
            case FAIL_FAST -> 3;
            case CANCELLED, TIME_BUDGET -> 5;
            case INVALID_MODEL -> 6;
            default -> 4;
        };
    }

    public Ending withDetail(String detail) {
        return new Ending(stop, text + ": " + detail, modelError);
    }
}
