package dev.everypath.engine.internal.simulate;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.PlainState;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * One walk, and why it ended.
 *
 * @param seed absent if only a guide chose the steps
 * @param violated the property that the run violates
 * @param unfollowed the names of the guide that the run did not get to, or could not follow
 * @param enabled what could be done next; a guide names one by its position, as in {@code @2}
 */
public record Simulation(
        String modelName,
        OptionalLong seed,
        Trace run,
        End end,
        Optional<Goal> violated,
        List<String> unfollowed,
        List<Enabled> enabled,
        List<String> warnings) {
    /** Why a walk ended. */
    public enum End {
        VIOLATED,
        INVALID_MODEL,
        /** No step is enabled, and that is no deadlock. */
        TERMINATED,
        MODEL_BOUNDS,
        STEP_LIMIT,
        GUIDE_ENDED,
        /** The guide's next name fits no enabled step. */
        NO_MATCH,
        /** The guide's next name fits steps with different outcomes. */
        AMBIGUOUS,
        CANCELLED
    }

    /**
     * A step that could be taken next.
     *
     * @param before null if the step chooses the initial state
     * @param matches whether it is one of those that an ambiguous name fits
     */
    public record Enabled(StepLabel label, @Nullable PlainState before, PlainState after, boolean matches) {
        public List<TraceStep.Change> changes() {
            return before == null ? List.of() : new TraceStep(label, before, after).changes();
        }
    }

    public boolean guideFailed() {
        return end == End.NO_MATCH || end == End.AMBIGUOUS;
    }
}
