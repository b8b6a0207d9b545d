package dev.everypath.cli.internal;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import dev.everypath.frontends.internal.report.Explanation;
import dev.everypath.frontends.internal.report.TextReport;
import org.jspecify.annotations.Nullable;

/** What the user sees while a search runs: violations, and on a terminal one line of progress. */
final class LiveOutput implements SearchListener {
    private static final String ERASE_LINE = "\r\033[K";

    private final Console console;
    private final @Nullable TextReport text;
    private boolean progressShown;

    LiveOutput(Console console, @Nullable TextReport text) {
        this.console = console;
        this.text = text;
    }

    @Override
    public synchronized void progress(Counters counters) {
        if (console.errIsTerminal()) {
            draw(Explanation.counters(counters));
            progressShown = true;
        }
    }

    @Override
    public synchronized void violated(Verdict verdict) {
        if (text != null) {
            eraseProgress();
            text.violated(verdict);
        }
    }

    synchronized void eraseProgress() {
        if (progressShown) {
            draw("");
            progressShown = false;
        }
    }

    private void draw(String line) {
        console.err().print(ERASE_LINE + line);
        console.err().flush();
    }
}
