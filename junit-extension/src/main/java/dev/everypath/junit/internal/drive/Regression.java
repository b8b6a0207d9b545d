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
import dev.everypath.frontends.internal.saved.Replayer;
import dev.everypath.frontends.internal.saved.Retracer;
import dev.everypath.frontends.internal.saved.Spot;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.saved.StoredStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes a real object along a saved run. It returns a sentence on what was tried, or throws an {@link AssertionError}. */
public record Regression(Checkable model, List<Goal> goals, Mapping<?> mapping) {
    public String run(StoredRun saved) {
        StateSpace space = model.stateSpace(List.of());
        mapping.requireFit(space.actions());
        MismatchText text = new MismatchText(Printable.line(model.info().name()), mapping);
        Replayed replayed = new Replayer(model, goals, saved, saved.fairness()).run();
        String replay = new ReplayReport(replayed).text(Audience.TEST);
        if (replayed.outcome() == Replayed.Outcome.INVALID_MODEL
                || replayed.run().first() == null) {
            throw new AssertionError(replay);
        }
        Retracer retracer = new Retracer(space, model.conventions().stuttering(), 1);
        Spot first = retracer.starts(saved.start()).get(0);
        Leg start = new Leg(first.arrival().label(), first.state(), first.state(), Leg.Kind.WHOLE);
        boolean violates = replayed.outcome() == Replayed.Outcome.VIOLATED;
        List<Leg> legs = violates ? upToViolation(replayed.run()) : legs(saved, retracer, first, space);
        Optional<Mismatch> mismatch = Trial.of(mapping, start, legs);
        if (mismatch.isPresent()) {
            throw text.failure(
                    mismatch.get(),
                    violates
                            ? "the model still has the bug; if the code is right, correct the model"
                            : "of the saved run");
        } else if (violates) {
            throw new AssertionError("The real object follows the counterexample, step by step.\n" + replay);
        }
        long refused =
                legs.stream().filter(leg -> leg.kind() == Leg.Kind.REFUSED).count();
        return "The real object conforms to " + text.model() + " on the path tried: the "
                + Wording.count(legs.size(), "step") + " of the saved run"
                + (refused == 0 ? "." : ", of which the model no longer allows " + Wording.number(refused) + ".");
    }

    /** A step that fails in the model leaves nothing to compare. */
    private static List<Leg> upToViolation(Trace run) {
        List<Leg> legs = new ArrayList<>();
        for (TraceStep step : run.steps().subList(0, Math.max(0, run.steps().size() - (run.fault() == null ? 0 : 1)))) {
            boolean isComparable = step.label().process().isEmpty();
            legs.add(new Leg(
                    step.label(), step.before(), step.after(), isComparable ? Leg.Kind.WHOLE : Leg.Kind.PARTIAL));
        }
        return legs;
    }

    private List<Leg> legs(StoredRun saved, Retracer retracer, Spot first, StateSpace space) {
        List<Leg> legs = new ArrayList<>();
        Spot spot = first;
        for (StoredStep step : saved.steps()) {
            List<Spot> next = retracer.after(List.of(spot), step);
            if (!next.isEmpty()) {
                Spot reached = next.get(0);
                List<Fault> faults = reached.arrival().outcome().faults();
                if (!faults.isEmpty()) {
                    throw new AssertionError(Printable.line(model.info().name() + " itself fails in " + step.text()
                            + ": " + faults.get(0).describe()));
                }
                legs.add(new Leg(
                        reached.arrival().label(),
                        spot.state(),
                        reached.state(),
                        reached.stored() == null ? Leg.Kind.PARTIAL : Leg.Kind.WHOLE));
                spot = reached;
            } else if (!step.isPause()) {
                step.unknownTo(space.actions()).ifPresent(complaint -> {
                    throw new Misuse("the saved run no longer applies: " + complaint);
                });
                legs.add(new Leg(step.label(), spot.state(), spot.state(), Leg.Kind.REFUSED));
            }
        }
        return legs;
    }
}
