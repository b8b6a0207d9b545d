package dev.everypath.dsl;

import dev.everypath.frontends.internal.log.Impasse;
import dev.everypath.frontends.internal.log.Validated;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.ValidationReport;
import java.util.Map;
import java.util.OptionalLong;

/**
 * Whether a log is a run of a model. That it is says nothing of the runs that were not logged.
 *
 * @since 0.1
 */
public final class Conformance {
    /** How a validation ended. */
    public enum Outcome {
        /** The model explains every event. */
        CONFORMS,
        /** Nothing in the model explains one of the events. */
        DEVIATES,
        /** A budget ran out, or the thread was interrupted, before either was known. */
        INCONCLUSIVE,
        /** The model itself failed where it might have explained an event. */
        INVALID_MODEL
    }

    private final Validated validated;

    Conformance(Validated validated) {
        this.validated = validated;
    }

    /** How the validation ended. */
    public Outcome outcome() {
        return Outcome.valueOf(validated.outcome().name());
    }

    /** How many events were explained. */
    public long events() {
        return validated.events();
    }

    /** The line of the log, from 1, on which the first event without an explanation begins. */
    public OptionalLong failedLine() {
        Impasse impasse = validated.impasse();
        return impasse == null
                ? OptionalLong.empty()
                : OptionalLong.of(impasse.event().line());
    }

    /** For each action that leaves events, in the model's order, the number of those that no other action explains. */
    public Map<String, Long> coverage() {
        return validated.coverage();
    }

    /** The outcome with its coverage, or with the failed event and what the model allowed there. The wording may change. */
    @Override
    public String toString() {
        return new ValidationReport(validated).text(Audience.TEST);
    }
}
