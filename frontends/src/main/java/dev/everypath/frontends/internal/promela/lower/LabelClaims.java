package dev.everypath.frontends.internal.promela.lower;

import dev.everypath.engine.internal.space.Goal;
import dev.everypath.frontends.internal.ir.LabelGoals;
import java.util.ArrayList;
import java.util.List;

/** The goals that a model states with {@code accept} and {@code progress} labels. */
public final class LabelClaims {

    private final Universe universe;
    private final String progressId;

    LabelClaims(Universe universe, String progressId) {
        this.progressId = progressId;
        this.universe = universe;
    }

    /** Those for which the model has labels. */
    public List<Goal> stated() {
        List<Goal> goals = new ArrayList<>();
        if (universe.hasLabel(Mark.ACCEPT)) {
            goals.add(LabelGoals.accept("accept", universe.anyProcessAt(Mark.ACCEPT)));
        }
        if (universe.hasLabel(Mark.PROGRESS)) {
            goals.add(progress());
        }
        return goals;
    }

    /** No cycle stays away from every progress label. */
    public Goal progress() {
        return LabelGoals.progress(progressId, universe.anyProcessAt(Mark.PROGRESS));
    }
}
