package dev.everypath.engine.internal.temporal;

import dev.everypath.engine.internal.result.SearchOptions;
import dev.everypath.engine.internal.result.Stop;
import dev.everypath.engine.internal.search.Halt;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.temporal.graph.Labels;
import java.util.function.Consumer;

/** Decides one temporal goal, and makes the checks without which a search proves nothing. */
record GoalCheck(Inquiry inquiry, Workspace workspace, StateSpace space, SearchOptions options) {
    /** Publishes the answer before it looks for vacuity, which may yet fail or never end. */
    void decide(Consumer<Answer> publish) {
        inquiry.hasBegun = true;
        Labels labels = inquiry.newLabels(workspace.graph);
        try {
            Answer answer = search(labels);
            if (!answer.isFromRun()) {
                if (space.mustFailNowhere()) {
                    workspace.evaluateEverywhere(labels);
                }
                requireTrust();
            }
            publish.accept(answer);
            workspace.graph.throwPostponed();
            inquiry.formula()
                    .ifPresent(formula -> new Vacuity(inquiry, workspace, labels, formula).look(answer.holds()));
        } finally {
            labels.release();
        }
    }

    private Answer search(Labels labels) {
        try {
            return inquiry.goal.kind() == Goal.Kind.CTL
                    ? new CtlCheck(inquiry, workspace, labels).decide(options.satisfying())
                    : new LtlCheck(inquiry, workspace, labels, options).decide();
        } catch (Halt halt) {
            workspace.graph.throwPostponed();
            // A user may accept this stop as a pass.
            if (halt.stop() == Stop.MODEL_BOUNDS) {
                requireTrust();
            }
            throw halt;
        }
    }

    private void requireTrust() {
        workspace.graph.throwPostponed();
        workspace.graph.auditAgain();
        if (!space.doubts().isEmpty()) {
            throw new Halt(Stop.DOUBTFUL_MODEL);
        }
    }
}
