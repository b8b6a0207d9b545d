package dev.everypath.frontends.internal.saved;

import dev.everypath.engine.internal.result.Report;
import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.report.Exhibit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * A run by the names of its steps, which needs no model.
 *
 * @param property what it was a counterexample or a witness of
 * @param fairness what the check imposed
 * @param start the step that chose the initial state, if there is one; as its changes it has that whole state
 * @param loopStart the index of the first step that repeats
 */
public record StoredRun(
        String model,
        @Nullable Property property,
        Strength fairness,
        StoredStep start,
        List<StoredStep> steps,
        OptionalInt loopStart) {
    public static final String SCHEMA = "everypath-run/1";

    /** The text lets a property that was added to a check be added again. */
    public record Property(String id, Goal.Kind kind, String text) {}

    /** The first run that there is to show. */
    public static StoredRun of(Exhibit exhibit) {
        Report report = exhibit.report();
        Exhibit.Shown shown = exhibit.runs().get(0);
        Strength fairness =
                report == null ? Strength.NONE : report.search().options().fairness();
        return of(exhibit.model().info().name(), shown.goal(), fairness, shown.run());
    }

    public static StoredRun of(String model, @Nullable Goal goal, Strength fairness, Trace run) {
        List<StoredStep> steps = new ArrayList<>(run.steps().size());
        run.steps().forEach(step -> steps.add(StoredStep.of(step.label(), step.changedValues())));
        return new StoredRun(
                model,
                goal == null ? null : new Property(goal.id(), goal.kind(), goal.text()),
                fairness,
                StoredStep.of(Objects.requireNonNullElse(run.start(), Spot.NO_CHOICE), run.initialState()),
                steps,
                run.loopStart());
    }
}
