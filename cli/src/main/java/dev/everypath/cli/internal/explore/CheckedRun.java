package dev.everypath.cli.internal.explore;

import dev.everypath.engine.internal.result.Trace;
import dev.everypath.engine.internal.space.StateSpace;
import dev.everypath.engine.internal.space.Strength;
import dev.everypath.frontends.internal.saved.Retracer;
import dev.everypath.frontends.internal.saved.Spot;
import dev.everypath.frontends.internal.saved.StoredRun;
import dev.everypath.frontends.internal.saved.StoredStep;
import java.util.List;
import java.util.function.Predicate;

/** Finds a check's run again in the explorer's own copy of the model, so that a person can leave it anywhere. */
final class CheckedRun {
    private CheckedRun() {}

    /** Its positions, without its pauses. */
    static List<Position> positions(Trace run, StateSpace space) {
        StoredRun named = StoredRun.of("", null, Strength.NONE, run);
        List<Spot> ends = ends(named, new Retracer(space, false, 1));
        // Ends with the same values can still differ in where their processes stand.
        Predicate<Spot> waitsAlike = spot -> spot.state().waiting().equals(run.waiting());
        if (ends.stream().noneMatch(waitsAlike)) {
            ends = ends(named, new Retracer(space, false, Retracer.WIDE));
        }
        if (ends.isEmpty() || run.first() == null) {
            throw new Refusal(422, "This run cannot be explored: its start or one of its steps is not on offer here.");
        }
        Spot end = ends.stream().filter(waitsAlike).findFirst().orElse(ends.get(0));
        return end.path().stream()
                .map(spot -> Position.of(spot.arrival(), spot.hops()))
                .toList();
    }

    private static List<Spot> ends(StoredRun run, Retracer retracer) {
        List<Spot> spots = retracer.starts(run.start());
        for (StoredStep step : run.steps()) {
            spots = step.isPause() ? spots : retracer.after(spots, step);
        }
        return spots;
    }
}
