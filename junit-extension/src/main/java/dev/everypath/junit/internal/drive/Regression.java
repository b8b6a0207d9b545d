package dev.everypath.junit.internal.drive;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.result.TraceStep;
import dev.everypath.engine.internal.space.Checkable;
import dev.everypath.engine.internal.space.Fault;
import dev.everypath.engine.internal.space.Goal;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.frontends.internal.report.Audience;
import dev.everypath.frontends.internal.report.Printable;
import dev.everypath.frontends.internal.report.ReplayReport;
import dev.everypath.frontends.internal.report.Wording;
import dev.everypath.frontends.internal.saved.Replayed;
import dev.everypath.frontends.internal.saved.Retracer;
import dev.everypath.frontends.internal.saved.Spot;
import dev.everypath.frontends.internal.saved.StoredStep;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Takes a real object along a saved run. It returns a sentence on what was tried, or throws an {@link AssertionError}. */
public record Regression(Checkable model, Mapping<?> mapping) {
    public String run(Replayed replayed) {
        StateSpace space = model.stateSpace(List.of());
        mapping.requireFit(space.actions());
        String replay = new ReplayReport(replayed).text(Audience.TEST);
        if (replayed.outcome() == Replayed.Outcome.INVALID_MODEL
                || replayed.path().isEmpty()) {
            throw new AssertionError(replay);
        }
        MismatchText text = new MismatchText(Printable.line(model.info().name()), mapping);
        Spot first = replayed.path().get(0);
        Leg start = new Leg(first.arrival().label(), first.state(), first.state(), Leg.Kind.WHOLE);
        boolean violates = replayed.outcome() == Replayed.Outcome.VIOLATED;
        List<Leg> legs = violates ? upToViolation(replayed) : legs(replayed, space);
        long refused =
                legs.stream().filter(leg -> leg.kind() == Leg.Kind.REFUSED).count();
        if (refused > 0 && !mapping.comparesStates()) {
            throw new Misuse(
                    "the model no longer allows a step of the saved run, and nothing shows whether the real object does; add observe(...) or compare(...)");
        }
        Optional<Mismatch> mismatch = Trial.of(mapping, start, legs);
        if (mismatch.isPresent()) {
            throw text.failure(
                    mismatch.get(),
                    violates
                            ? "the model still has the bug; if the code is right, correct the model"
                            : "of the saved run");
        } else if (violates) {
            throw new AssertionError("The real object follows the counterexample, step by step.\n" + replay);
        } else if (isUndecided(replayed)) {
            throw new AssertionError(
                    "Inconclusive: the real object follows the saved run, but the model may still have the bug.\n"
                            + replay);
        } else if (!legs.isEmpty() && legs.stream().allMatch(leg -> mapping.callFor(leg) == null)) {
            throw new AssertionError("Inconclusive: no step of the saved run calls the real object.\n" + replay);
        }
        return "The real object conforms to " + text.model() + " on the path tried: the "
                + Wording.count(legs.size(), "step") + " of the saved run"
                + (refused == 0 ? "." : ", of which the model no longer allows " + Wording.number(refused) + ".");
    }

    /** That the run no longer reaches a condition leaves a check open, but is all that can be asked of one run. */
    private static boolean isUndecided(Replayed replayed) {
        Goal goal = replayed.goal();
        return replayed.outcome() == Replayed.Outcome.INCONCLUSIVE
                && (goal == null || goal.kind() != Goal.Kind.REACH || goal.skipReason() != null);
    }

    /** A step that fails in the model leaves nothing to compare. */
    private static List<Leg> upToViolation(Replayed replayed) {
        Trace run = replayed.run();
        List<Leg> legs = new ArrayList<>();
        for (TraceStep step : run.steps().subList(0, Math.max(0, run.steps().size() - (run.fault() == null ? 0 : 1)))) {
            // A step that breaks a step invariant need not be on the path.
            boolean isWhole = step.label().process().isEmpty()
                    || replayed.path().get(legs.size() + 1).stored() != null;
            legs.add(new Leg(step.label(), step.before(), step.after(), isWhole ? Leg.Kind.WHOLE : Leg.Kind.PARTIAL));
        }
        return legs;
    }

    /** The way that the replay took, and past its end each step that can still be found. */
    private List<Leg> legs(Replayed replayed, StateSpace space) {
        Retracer retracer = new Retracer(space, model.conventions().stuttering(), 1);
        Iterator<Spot> path = replayed.path().iterator();
        List<Leg> legs = new ArrayList<>();
        Spot spot = path.next();
        for (StoredStep step : replayed.saved().steps()) {
            List<Spot> next = path.hasNext() ? List.of(path.next()) : retracer.after(List.of(spot), step);
            if (!next.isEmpty()) {
                legs.add(leg(spot, step, next.get(0)));
                spot = next.get(0);
            } else if (!step.isPause()) {
                step.unknownTo(space.actions()).ifPresent(complaint -> {
                    throw new Misuse("the saved run no longer applies: " + complaint);
                });
                legs.add(new Leg(step.label(), spot.state(), spot.state(), Leg.Kind.REFUSED));
            }
        }
        return legs;
    }

    private Leg leg(Spot from, StoredStep step, Spot to) {
        List<Fault> faults = to.arrival().outcome().faults();
        if (!faults.isEmpty()) {
            throw new AssertionError(Printable.line(model.info().name() + " itself fails in " + step.text() + ": "
                    + faults.get(0).describe()));
        }
        return new Leg(
                to.arrival().label(),
                from.state(),
                to.state(),
                to.stored() == null ? Leg.Kind.PARTIAL : Leg.Kind.WHOLE);
    }
}
