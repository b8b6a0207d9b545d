package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Approximation;
import dev.everypath.engine.internal.result.Counters;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One run of a safety search. One thread runs it, once; others may ask for its figures meanwhile. */
public interface Expedition {
    Ending run();

    Counters counters(long millis);

    /** The model's reasons to distrust even a witness. */
    List<String> doubts();

    long[] firings();

    int workers();

    int stateBytes();

    /** What it has probably missed; null for an exact search. */
    default @Nullable Approximation approximation() {
        return null;
    }
}
