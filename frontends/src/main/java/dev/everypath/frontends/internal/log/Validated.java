package dev.everypath.frontends.internal.log;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Whether a log is a run of a model.
 *
 * @param events how many were explained
 * @param skippedSpans how many spans stand for no step
 * @param coverage for each action that can leave an event, how many it alone explains
 * @param noun what the model calls those actions
 * @param reason why the outcome is inconclusive, or how the model failed; otherwise empty
 */
public record Validated(
        String model,
        String log,
        Silence silence,
        Outcome outcome,
        long events,
        long skippedSpans,
        Map<String, Long> coverage,
        String noun,
        @Nullable Impasse impasse,
        String reason,
        List<String> warnings) {
    /** How a validation ended. */
    public enum Outcome {
        CONFORMS,
        DEVIATES,
        INCONCLUSIVE,
        INVALID_MODEL
    }
}
