package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.result.Counters;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.search.Brake;
import dev.everypath.engine.internal.search.Ending;
import dev.everypath.engine.internal.space.Atom;
import dev.everypath.engine.internal.space.StateSpace;
import java.util.List;

/** The search for the temporal goals of a check. One thread runs it, once; another may ask for what it has found. */
public interface FormulaSearch {
    List<Atom> atoms();

    boolean hasWork();

    Ending run(StateSpace space, Brake brake, boolean sweep);

    List<Verdict> verdicts(Ending ending);

    boolean sawAssertionFail();

    long[] firings();

    int workers();

    int stateBytes();

    Counters counters(long millis);
}
