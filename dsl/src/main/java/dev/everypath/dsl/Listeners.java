package dev.everypath.dsl;

import dev.everypath.engine.PropertyResult;
import dev.everypath.engine.Result;
import dev.everypath.engine.internal.check.Verification;
import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.SearchListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/** The listeners of a {@link Check}. */
record Listeners(List<Consumer<? super Progress>> ofProgress, List<Consumer<? super PropertyResult>> ofViolation)
        implements SearchListener {
    static final Listeners NONE = new Listeners(List.of(), List.of());

    Listeners withProgress(Consumer<? super Progress> listener) {
        List<Consumer<? super Progress>> all = new ArrayList<>(ofProgress);
        all.add(Objects.requireNonNull(listener, "listener"));
        return new Listeners(List.copyOf(all), ofViolation);
    }

    Listeners withViolation(Consumer<? super PropertyResult> listener) {
        List<Consumer<? super PropertyResult>> all = new ArrayList<>(ofViolation);
        all.add(Objects.requireNonNull(listener, "listener"));
        return new Listeners(ofProgress, List.copyOf(all));
    }

    /** Runs a check that reports to these, and tells them its last figures. */
    Result run(Verification verification) {
        Report report = verification.run();
        progress(report.search().counters());
        return report;
    }

    @Override
    public void progress(Counters counters) {
        ofProgress.forEach(listener -> listener.accept(new Progress(counters)));
    }

    @Override
    public void violated(Verdict verdict) {
        ofViolation.forEach(listener -> listener.accept(verdict));
    }
}
