package dev.everypath.dsl;

import dev.everypath.dsl.internal.check.Internals;
import dev.everypath.engine.Run;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.ReplayReport;
import dev.everypath.frontends.internal.saved.Replayed;
import java.util.OptionalInt;

/**
 * What came of {@link Check#replay}. It speaks of one run, and verifies nothing.
 *
 * @since 0.1
 */
public final class Replay {
    /** How a replay ended. */
    public enum Outcome {
        /** The run violates the property that it was saved for, or one of its actions throws. */
        VIOLATED,
        /** Every step applies, and the run no longer violates its property; or it is a witness, and still reaches it. */
        PASSED,
        /** A step is not enabled, or the steps that formed a loop no longer do. */
        DOES_NOT_APPLY,
        /** Every step applies, but one run does not settle the property, or the model no longer has it. */
        INCONCLUSIVE,
        /** The model itself failed. */
        INVALID_MODEL
    }

    private final Replayed replayed;

    Replay(Replayed replayed) {
        this.replayed = replayed;
    }

    /** How the replay ended. */
    public Outcome outcome() {
        return Outcome.valueOf(replayed.outcome().name());
    }

    /** The steps that were taken: up to a violation, or as far as they apply. */
    public Run run() {
        return replayed.run();
    }

    /** If the run does not apply, the number of the first step that does not, from 1; or 0 if its start does not. */
    public OptionalInt failedStep() {
        return replayed.failedStep();
    }

    /** For {@link Internals}, which finds this method by its name. */
    Replayed replayed() {
        return replayed;
    }

    /** The run and the outcome, for people to read. The wording may change. */
    @Override
    public String toString() {
        return new ReplayReport(replayed).text(Audience.TEST);
    }
}
