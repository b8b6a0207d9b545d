package dev.everypath.engine.internal.estimate;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Stop;
import java.util.List;
import java.util.OptionalLong;

/**
 * What a timed search saw, and what follows if the model goes on growing as it did.
 *
 * @param levels those that were finished, by depth; the middle of a very long list is left out
 * @param countedAtTarget the states up to the target depth, if the search got that far
 */
public record Estimate(Report report, List<Level> levels, OptionalLong targetDepth, OptionalLong countedAtTarget) {
    /** No projection is larger. */
    public static final long CAP = 1L << 40;

    /** A trend compares the last level with the one this many before it. */
    public static final int TREND_LEVELS = 4;

    private static final int RATIOS = 3;
    private static final long SMALL_STATES = 100_000;
    private static final long MEDIUM_STATES = 1_000_000;
    private static final int NARROW_BYTES = 128;

    /** The number of states that are at most {@code depth} steps from the start. */
    public record Level(long depth, long states) {}

    /** A rough class of size. */
    public enum Size {
        SMALL,
        MEDIUM,
        LARGE
    }

    public boolean showsTrend() {
        return levels.size() > TREND_LEVELS + 1;
    }

    public Counters counters() {
        return report.search().counters();
    }

    public long statesPerSecond() {
        return counters().states() * 1000 / Math.max(1, counters().millis());
    }

    /** How many ratios between the last levels stand behind the {@link #rate}. */
    public int ratios() {
        return Math.max(0, Math.min(RATIOS, levels.size() - 1));
    }

    /** The geometric mean of those ratios, to three decimals; 1 if there is none. */
    public double rate() {
        if (ratios() == 0) {
            return 1;
        }
        double growth = (double) last().states()
                / levels.get(levels.size() - 1 - ratios()).states();
        return Math.round(1000 * StrictMath.pow(growth, 1.0 / ratios())) / 1000.0;
    }

    public long statesAtNextLevel() {
        return project(last().depth() + 1);
    }

    public OptionalLong statesAtTarget() {
        return countedAtTarget.isPresent() || targetDepth.isEmpty()
                ? countedAtTarget
                : OptionalLong.of(project(targetDepth.getAsLong()));
    }

    /** The states up to this depth if every further level is as large as the last. A rate near 1 hides such growth. */
    public long steadyStates(long depth) {
        long level = last().states()
                - (ratios() == 0 ? 0 : levels.get(levels.size() - 2).states());
        return (long) Math.min(CAP, last().states() + (double) level * (depth - last().depth()));
    }

    /** The most states that were counted or projected. */
    public long expectedStates() {
        return Math.max(statesAtNextLevel(), statesAtTarget().orElse(0));
    }

    public Size size() {
        if (report.search().stateBytes() > NARROW_BYTES
                || expectedStates() > MEDIUM_STATES
                || report.search().stop() == Stop.UNBOUNDED) {
            return Size.LARGE;
        }
        return expectedStates() > SMALL_STATES ? Size.MEDIUM : Size.SMALL;
    }

    /** Whether the search ran out of states, and so left nothing to project. */
    public boolean isExhausted() {
        Stop stop = report.search().stop();
        return stop == Stop.COMPLETE || stop == Stop.MODEL_BOUNDS || stop == Stop.DOUBTFUL_MODEL;
    }

    /** Never fewer than were stored, as all of those lie within the next level. */
    private long project(long depth) {
        if (isExhausted()) {
            return counters().states();
        }
        double states = last().states() * StrictMath.pow(rate(), (double) (depth - last().depth()));
        return Math.max(counters().states(), Math.min(CAP, Math.round(states)));
    }

    private Level last() {
        return levels.isEmpty() ? new Level(-1, 0) : levels.get(levels.size() - 1);
    }
}
