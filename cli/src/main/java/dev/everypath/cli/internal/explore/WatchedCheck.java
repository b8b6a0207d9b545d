package dev.everypath.cli.internal.explore;

import dev.everypath.dsl.internal.check.Plan;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.parallel.Crew;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.LevelTally;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.frontends.internal.report.Captions;
import dev.everypath.frontends.internal.report.Exhibit;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One check on a thread of its own, with what it has found so far. Thread-safe. */
final class WatchedCheck implements SearchListener {
    /**
     * How far it is.
     *
     * @param findings changes whenever {@link #exhibit} does
     * @param failure why it ended without a report
     */
    record Progress(
            boolean isRunning,
            int findings,
            Counters counters,
            Levels levels,
            @Nullable String failure) {}

    private final LevelTally levels = new LevelTally();
    private Counters counters = new Counters(0, 0, 0, 0, 0);
    private Exhibit exhibit;
    private int findings;
    private @Nullable Verification running;
    private @Nullable String failure;

    private WatchedCheck(Checkable model, int findings) {
        this.exhibit = new Exhibit(model, null, List.of());
        this.findings = findings;
    }

    /** Its findings are numbered from {@code firstFindings} on. */
    static WatchedCheck start(Plan plan, int firstFindings) {
        WatchedCheck check = new WatchedCheck(plan.model(), firstFindings);
        check.start(new Verification(plan.model(), plan.goals(), plan.options(), check));
        return check;
    }

    synchronized Progress progress() {
        return new Progress(running != null, findings, counters, levels.levels(), failure);
    }

    @Override
    public synchronized void progress(Counters latest) {
        counters = latest;
    }

    /** What it had found when {@link Progress#findings} was this, which must still be so. */
    synchronized Exhibit exhibit(int seenFindings) {
        if (seenFindings != findings) {
            throw new Refusal(409, "The check has found more since; try again.");
        }
        return exhibit;
    }

    void stop() {
        Verification search;
        synchronized (this) {
            search = running;
        }
        if (search != null) {
            search.cancel();
        }
    }

    @Override
    public synchronized void levelStored(long states) {
        levels.add(states);
    }

    @Override
    public synchronized void violated(Verdict verdict) {
        if (verdict.run().isPresent()) {
            List<Exhibit.Shown> runs = new ArrayList<>(exhibit.runs());
            runs.add(Captions.shown(verdict));
            exhibit = new Exhibit(exhibit.model(), null, runs);
            findings++;
        }
    }

    private synchronized void start(Verification search) {
        running = search;
        Thread thread = new Thread(null, () -> finish(search.run()), "everypath-check", Crew.STACK_BYTES);
        thread.setUncaughtExceptionHandler((unused, thrown) -> fail(thrown));
        thread.setDaemon(true);
        thread.start();
    }

    private synchronized void finish(Report report) {
        exhibit = Exhibit.of(exhibit.model(), report);
        counters = report.search().counters();
        findings++;
        running = null;
    }

    private synchronized void fail(Throwable thrown) {
        failure = thrown instanceof Rejection ? thrown.getMessage() : thrown.toString();
        running = null;
    }
}
