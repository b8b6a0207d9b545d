package dev.everypath.frontends.internal.page;

import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.StepLabel;
import java.util.ArrayList;
import java.util.List;

/**
 * The steps of a run that a page holds: all of them, or the two ends of one that no browser could scroll through.
 *
 * @param leftOut how many steps the one in the middle stands for; 0 if none is missing
 */
record Abridgement(List<TraceStep> steps, int leftOut) {
    static final int AT_EACH_END = 100_000;

    static Abridgement of(List<TraceStep> all) {
        int leftOut = all.size() - 2 * AT_EACH_END;
        if (leftOut <= 1) {
            return new Abridgement(all, 0);
        }
        List<TraceStep> kept = new ArrayList<>(all.subList(0, AT_EACH_END));
        kept.add(new TraceStep(
                StepLabel.ofStepsLeftOut("", leftOut),
                all.get(AT_EACH_END).before(),
                all.get(AT_EACH_END + leftOut - 1).after()));
        kept.addAll(all.subList(AT_EACH_END + leftOut, all.size()));
        return new Abridgement(kept, leftOut);
    }

    /** Where the state after so many steps of the whole run is; for one that is left out, the last before it. */
    int position(int stepsTaken) {
        return stepsTaken <= AT_EACH_END || leftOut == 0
                ? stepsTaken
                : stepsTaken < AT_EACH_END + leftOut ? AT_EACH_END : stepsTaken - leftOut + 1;
    }
}
