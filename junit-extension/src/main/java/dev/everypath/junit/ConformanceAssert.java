package dev.everypath.junit;

import dev.everypath.dsl.Conformance;
import org.assertj.core.api.AbstractAssert;

/**
 * Assertions on the validation of a log. A failure shows the event behind it.
 *
 * @since 0.1
 */
public final class ConformanceAssert extends AbstractAssert<ConformanceAssert, Conformance> {
    ConformanceAssert(Conformance conformance) {
        super(conformance, ConformanceAssert.class);
    }

    /** Asserts that the model explains every event. */
    public ConformanceAssert conforms() {
        isNotNull();
        if (actual.outcome() != Conformance.Outcome.CONFORMS) {
            throw failure("Expected the log to conform.%n%s", actual);
        }
        return this;
    }

    /** Asserts that the first event that nothing explains begins on this line, from 1. */
    public ConformanceAssert deviatesAtLine(long line) {
        isNotNull();
        if (actual.outcome() != Conformance.Outcome.DEVIATES
                || actual.failedLine().orElseThrow() != line) {
            throw failure("Expected the log to deviate at line %s.%n%s", line, actual);
        }
        return this;
    }
}
