package dev.everypath.engine.internal.space;

import org.jspecify.annotations.Nullable;

/**
 * Says who did what.
 *
 * @param process who moved, or empty in a model with no processes to tell apart
 * @param command the action with its arguments, the transition or the statement
 */
public record StepLabel(
        String process, String command, @Nullable Origin origin) {}
