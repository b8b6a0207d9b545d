package dev.everypath.engine.internal.result;

/** Why a search ended. */
public enum Stop {
    COMPLETE,
    ALL_DECIDED,
    FAIL_FAST,
    /** Every state within the model's own bounds was visited, and those bounds cut something. No budget did. */
    MODEL_BOUNDS,
    /** A search that keeps only hashes ran out of states, and may have missed some. No budget cut it. */
    APPROXIMATE,
    /** The model was shown to have infinitely many states. */
    UNBOUNDED,
    /** The search ran out of states, but the model may not behave the same way twice. */
    DOUBTFUL_MODEL,
    STATE_BUDGET,
    DEPTH_BUDGET,
    /** A model with a fixed pool of processes has tried to start one more. */
    PROCESS_BUDGET,
    TIME_BUDGET,
    MEMORY_BUDGET,
    /** A formula, or the graph for one, is larger than any search can take. */
    SIZE_LIMIT,
    CANCELLED,
    INVALID_MODEL,
    NOT_EXECUTED;

    /** Whether a user who allows these lets the inconclusive properties pass after this stop. */
    public boolean isAccepted(boolean allowBounded, boolean allowApproximate) {
        return (allowBounded && this == MODEL_BOUNDS) || (allowApproximate && this == APPROXIMATE);
    }
}
