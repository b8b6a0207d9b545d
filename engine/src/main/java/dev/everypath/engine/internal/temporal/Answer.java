package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.Evidence;
import dev.everypath.engine.Status;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.Verdict;
import dev.everypath.engine.internal.space.Goal;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Whether a goal holds, and the run that shows it, if one does.
 *
 * @param isFromRun whether the run is proof enough, so that nothing rests on having seen every state
 */
record Answer(boolean holds, Optional<Trace> run, boolean isFromRun) {
    static Answer fromSearch(boolean holds) {
        return new Answer(holds, Optional.empty(), false);
    }

    Verdict verdictOn(Goal goal) {
        Status status = holds ? Status.VERIFIED : Status.VIOLATED;
        return new Verdict(goal, status, Evidence.EXHAUSTIVE, Optional.empty(), run, OptionalLong.empty());
    }
}
