package dev.everypath.engine.internal.check;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;

/** Passes calls on one at a time, and none after the check has ended. */
final class SerialListener implements SearchListener {
    private SearchListener listener;

    SerialListener(SearchListener listener) {
        this.listener = listener;
    }

    @Override
    public synchronized void progress(Counters counters) {
        listener.progress(counters);
    }

    @Override
    public synchronized void levelStored(long states) {
        listener.levelStored(states);
    }

    @Override
    public synchronized void violated(Verdict verdict) {
        listener.violated(verdict);
    }

    synchronized void close() {
        listener = SILENT;
    }
}
