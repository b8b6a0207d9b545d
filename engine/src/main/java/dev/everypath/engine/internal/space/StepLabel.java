package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * Says who did what.
 *
 * @param process who moved, or empty in a model with no processes to tell apart
 * @param command the action with its arguments, the transition or the statement
 * @param partner the receiver, in a rendezvous
 * @param output what the step printed
 */
public record StepLabel(
        String process,
        String command,
        @Nullable Origin origin,
        @Nullable StepLabel partner,
        String output) {
    /** The step of a run in which nothing happens. */
    public static final StepLabel PAUSE = new StepLabel("-", "stutter", null);

    public StepLabel(String process, String command, @Nullable Origin origin) {
        this(process, command, origin, null, "");
    }
}
