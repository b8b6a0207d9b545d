package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.ModelFault;
import dev.everypath.engine.internal.space.Rejection;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.formula.FormulaSource;
import dev.everypath.frontends.internal.formula.Formulas;
import dev.everypath.frontends.internal.formula.Logic;
import java.util.List;
import java.util.stream.Stream;

/** Takes the steps of a saved run on the plain path, and has them judged. Use an instance once. */
public final class Replayer {

    private final Checkable model;
    private final StoredRun saved;
    private final Judge judge;
    private volatile boolean cancelled;
    private boolean hadRivals;

    /** The goals are those that the model has now; the saved property is looked for among them. */
    public Replayer(Checkable model, List<Goal> goals, StoredRun saved, Strength fairness) {
        this.model = model;
        this.saved = saved;
        StoredRun.Property property = saved.property();
        this.judge = new Judge(model, saved, property == null ? null : goal(property, model, goals), goals, fairness);
    }

    public Replayed run() {
        try {
            Replayed closest = follow(1);
            return closest.outcome() == Replayed.Outcome.DOES_NOT_APPLY && hadRivals
                    ? further(closest, follow(Retracer.WIDE))
                    : closest;
        } catch (ModelFault failure) {
            return judge.failedStart(failure.fault());
        }
    }

    /** Makes {@link #run} return after the step that it is taking. Any thread may call it. */
    public void cancel() {
        cancelled = true;
    }

    private static Replayed further(Replayed closest, Replayed other) {
        return other.outcome() != Replayed.Outcome.DOES_NOT_APPLY
                        || other.failedStep().orElse(0) > closest.failedStep().orElse(0)
                ? other
                : closest;
    }

    private Replayed follow(int width) {
        Retracer retracer = new Retracer(judge.space(), model.conventions().stuttering(), width);
        List<Spot> spots = retracer.starts(saved.start());
        if (spots.isEmpty()) {
            return judge.noStart();
        }
        for (StoredStep step : saved.steps()) {
            List<Spot> next = cancelled ? List.of() : retracer.after(spots, step);
            if (next.isEmpty()) {
                break;
            }
            spots = next;
        }
        hadRivals = retracer.hasDroppedAny();
        if (cancelled) {
            return judge.cancelled(spots.get(0));
        }
        Replayed best = judge.judge(spots.get(0));
        // Steps that look alike are told apart by whether they show what the run was saved for.
        for (Spot tie : spots.subList(1, spots.size())) {
            if (!showsWhatWasSaved(best)
                    && (width > 1 || tie.misfit() == spots.get(0).misfit())) {
                Replayed other = judge.judge(tie);
                best = showsWhatWasSaved(other) ? other : best;
            }
        }
        return best;
    }

    private boolean showsWhatWasSaved(Replayed replayed) {
        StoredRun.Property property = saved.property();
        boolean isWitness = property != null && property.kind() == Goal.Kind.REACH;
        return replayed.outcome() == (isWitness ? Replayed.Outcome.PASSED : Replayed.Outcome.VIOLATED);
    }

    private static Goal goal(StoredRun.Property saved, Checkable model, List<Goal> goals) {
        return Stream.of(goals.stream(), model.goals().stream(), model.progress().stream())
                .flatMap(some -> some)
                .filter(goal -> goal.id().equals(saved.id()))
                .findFirst()
                .orElseGet(() -> fromText(saved, model));
    }

    private static Goal fromText(StoredRun.Property saved, Checkable model) {
        String id = saved.id();
        String text = saved.text();
        String source = "the saved property";
        Goal missing = Goal.skipped(id, saved.kind(), text, "the model has no property '" + id + "'");
        try {
            return switch (saved.kind()) {
                case DEADLOCK -> Goal.deadlock();
                case ASSERT -> Goal.assertions();
                case INVARIANT -> text.isEmpty() ? missing : Goal.invariant(id, text, model.condition(text, source));
                case REACH -> text.isEmpty() ? missing : Goal.reach(id, text, model.condition(text, source));
                case LTL ->
                    text.isEmpty() ? missing : Formulas.goal(id, Logic.LTL, new FormulaSource(text, source), model);
                case CTL -> new Goal(id, Goal.Kind.CTL, text, null, null);
                case TRACE, MAXIMUM -> missing;
            };
        } catch (Rejection unreadable) {
            return Goal.skipped(id, saved.kind(), text, missing.skipReason() + ", and cannot read its saved text");
        }
    }
}
