package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.LevelTally;
import dev.everypath.engine.internal.result.Levels;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Goal;
import org.jspecify.annotations.Nullable;

/** What a check has established so far. Thread-safe, so that a report can be made while a stuck search still runs. */
final class Findings {
    private final Agenda agenda;
    private final SearchListener listener;
    private final @Nullable Trace[] runs;
    private final boolean[] announced;
    private final long[] maxima;
    private final LevelTally levels = new LevelTally();
    private boolean assertionFailed;
    private boolean closed;

    Findings(Agenda agenda, SearchListener listener) {
        int count = agenda.items().size();
        this.agenda = agenda;
        this.listener = listener;
        this.runs = new Trace[count];
        this.announced = new boolean[count];
        this.maxima = new long[count];
    }

    /** Keeps a counterexample or a witness, unless a better one is known. */
    synchronized void keep(Agenda.Item item, Trace run) {
        Trace known = runs[item.number()];
        if (!closed && (known == null || (run.isShortest() && !known.isShortest()))) {
            runs[item.number()] = run;
        }
    }

    /** Tells the listener of a violation, once. */
    synchronized void announce(Agenda.Item item) {
        Trace run = runs[item.number()];
        if (!closed && run != null && !announced[item.number()]) {
            announced[item.number()] = true;
            if (item.kind() != Goal.Kind.REACH) {
                listener.violated(Verdicts.fromRun(item.goal(), run));
            }
        }
    }

    synchronized void announceAll() {
        for (Agenda.Item item : agenda.items()) {
            announce(item);
        }
    }

    synchronized void reportLevel(long states) {
        if (!closed) {
            levels.add(states);
            listener.levelStored(states);
        }
    }

    synchronized Levels levels() {
        return levels.levels();
    }

    /** Ignores whatever an abandoned search may still find. */
    synchronized void close() {
        closed = true;
    }

    synchronized @Nullable Trace run(Agenda.Item item) {
        return runs[item.number()];
    }

    synchronized void keepMaximum(Agenda.Item item, long value) {
        maxima[item.number()] = value;
    }

    synchronized long maximum(Agenda.Item item) {
        return maxima[item.number()];
    }

    synchronized void noteAssertionFailure() {
        assertionFailed = true;
    }

    synchronized boolean sawAssertionFail() {
        return assertionFailed;
    }

    /** Whether some run has been kept but not announced, in the hope of a shorter one. */
    synchronized boolean hasProvisionalRun() {
        for (int i = 0; i < runs.length; i++) {
            if (runs[i] != null && !announced[i]) {
                return true;
            }
        }
        return false;
    }

    synchronized boolean allDecided() {
        for (Agenda.Item item : agenda.items()) {
            if (!item.isMeasure() && item.goal().skipReason() == null && !announced[item.number()]) {
                return false;
            }
        }
        return true;
    }

    synchronized boolean anyViolated() {
        for (Agenda.Item item : agenda.items()) {
            if (item.kind() != Goal.Kind.REACH && announced[item.number()]) {
                return true;
            }
        }
        return false;
    }
}
