package dev.everypath.dsl;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.frontends.internal.report.Explanation;
import java.time.Duration;

/**
 * How far a check has come. Formulas get a search of their own after the other properties, and its counts start again.
 *
 * @since 0.1
 */
public final class Progress {
    private final Counters counters;

    Progress(Counters counters) {
        this.counters = counters;
    }

    /** The number of distinct states stored. */
    public long states() {
        return counters.states();
    }

    /** The number of steps taken, those that led to a known state included. */
    public long transitions() {
        return counters.transitions();
    }

    /** The number of steps to the deepest state expanded. */
    public long depth() {
        return counters.depth();
    }

    /** The time since the check started. */
    public Duration elapsed() {
        return Duration.ofMillis(counters.millis());
    }

    @Override
    public String toString() {
        return Explanation.counters(counters);
    }
}
