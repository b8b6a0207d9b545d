package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.simulate.Simulation;
import dev.everypath.engine.internal.space.Goal;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * What came of taking the steps of a saved run.
 *
 * @param run as far as it applies, or up to a violation
 * @param goal the property that it violates, or else the one that it was saved for
 * @param reason why it passes, does not apply or cannot be judged; may be empty
 * @param failedStep the number of the step that does not apply; 0 for the start
 * @param enabled what the model can do in the place of that step
 * @param path the start, and where each step that applies has led; empty if nothing was judged
 */
public record Replayed(
        String model,
        StoredRun saved,
        Outcome outcome,
        Trace run,
        @Nullable Goal goal,
        String reason,
        OptionalInt failedStep,
        List<Simulation.Enabled> enabled,
        List<Spot> path) {
    Replayed(
            String model,
            StoredRun saved,
            Outcome outcome,
            Trace run,
            @Nullable Goal goal,
            String reason,
            OptionalInt failedStep,
            List<Simulation.Enabled> enabled) {
        this(model, saved, outcome, run, goal, reason, failedStep, enabled, List.of());
    }

    /** How a replay ended. */
    public enum Outcome {
        VIOLATED,
        PASSED,
        DOES_NOT_APPLY,
        INCONCLUSIVE,
        INVALID_MODEL
    }

    Replayed along(List<Spot> spots) {
        return new Replayed(model, saved, outcome, run, goal, reason, failedStep, enabled, spots);
    }
}
