package dev.everypath.engine.internal.search;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Verdict;

/** Hears from a running check. Calls come from more than one thread, but never two at once. */
public interface SearchListener {
    SearchListener SILENT = new SearchListener() {};

    /** Called a few times a second, once a search has run for a moment. */
    default void progress(Counters counters) {}

    /** Called by a breadth-first search for each depth in turn, with the number of states that are at most so deep. */
    default void levelStored(long states) {}

    /** Called once for each violation, when it has been replayed. The final report may hold a shorter run for it. */
    default void violated(Verdict verdict) {}
}
